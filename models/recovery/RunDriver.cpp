#include "models/recovery/RunDriver.h"

#include "models/recovery/RunPlan.h"

namespace outbox {
namespace {

// Between two looks at the queue. Several consoles that all see it empty then overfill it by little.
constexpr int largestSendBatch = 7;
constexpr Duration queueLookInterval = 1s;
constexpr Duration longestStall = 5min;
constexpr int mishapsThatPause = 3;

// The fault is in this event or its reply, so the others can still go.
bool concernsOneEvent(const Problem& problem) {
    return problem.kind == Problem::Kind::Malformed || problem.isHttp(400) || problem.isHttp(500) ||
           (problem.isHttp(403) && !problem.isPermissionDenied());
}

struct WorkerQueue {
    qint64 due = 0; // By the worker's next cycle.
    QStringList manuallyRetried;
};

WorkerQueue queueOf(const Table& events, const ListPage& pending, Instant nextCycle) {
    const auto isLater = [&](const Cells& row) { return timeIn(row[OutboxEvent::NextAttemptAt]) > nextCycle; };
    WorkerQueue queue{pending.totalCount - std::ranges::count_if(pending.rows, isLater)};
    for (const RowRef ref : events.select(ServerFilter().where(OutboxEvent::Status, event_status::retry))) {
        queue.due += events.time(ref, OutboxEvent::NextAttemptAt) <= nextCycle ? 1 : 0;
        if (events.number(ref, OutboxEvent::AttemptCount) == 0)
            queue.manuallyRetried.append(events.text(ref, OutboxEvent::EventId));
    }
    return queue;
}

} // namespace

RunDriver::RunDriver(RecoveryParts parts, RunTools tools, const Run& run, bool acceptsInconclusive)
    : m_parts(parts), m_tools(tools), m_run(run), m_trials(run, acceptsInconclusive), m_waitingAtStart(run.waiting()),
      // One batch delays fresh events by one cycle at most, however it is sent.
      m_isPaced(m_waitingAtStart > workerBatch), m_priority(m_isPaced ? Priority::Bulk : Priority::Operator),
      m_startedAt(elapsed()), m_lastProgress(m_startedAt) {}

Task<> RunDriver::drive() {
    for (bool isFirst = true; isRunning() && m_run.waiting() > 0; isFirst = false) {
        Result<int> room = largestSendBatch;
        if (m_isPaced || !isFirst)
            room = co_await roomInQueue();
        if (!room) {
            pause(PauseCause::Problem, room.error());
            break;
        }

        m_trials.review();
        const std::vector<int> batch = m_trials.next(std::clamp(*room, 0, largestSendBatch));
        if (m_trials.haveFailuresReturned()) {
            pause(PauseCause::FailuresReturned);
        } else if (const std::optional<PauseCause> deadEnd = m_trials.deadEnd()) {
            pause(*deadEnd);
        } else if (!batch.empty()) {
            const Result<> sent = co_await sendBatch(batch);
            if (!sent)
                pause(PauseCause::Problem, sent.error());
            m_lastProgress = elapsed();
        } else if (elapsed() - m_lastProgress > longestStall) {
            pause(PauseCause::WorkerBusy);
        } else {
            co_await m_parts.scope.sleep(queueLookInterval);
        }
    }
    if (m_run.isUnfinished() && m_run.waiting() == 0)
        m_parts.journal.setState(m_run.id, RunState::Finished);
}

Task<Result<int>> RunDriver::roomInQueue() {
    const Result<> followed = co_await m_tools.follower.step(m_priority, m_isPaced);
    if (!followed || !m_isPaced)
        co_return followed.map([] { return largestSendBatch; });

    const ServerFilter fresh = ServerFilter().where(OutboxEvent::Status, event_status::pending);
    const PageNumber first;
    const Result<ListPage> pending = co_await m_parts.api.page(List::Outbox, fresh, first, m_priority);
    if (!pending)
        co_return fail(pending.error());

    auto measure = [events = m_parts.mirror.table(List::Outbox), pending = *pending,
                    nextCycle = m_parts.http.serverNow() + workerCycle] {
        return queueOf(*events, pending, nextCycle);
    };
    const WorkerQueue queue = co_await m_parts.scope.run(std::move(measure));
    if (std::ranges::any_of(queue.manuallyRetried,
                            [this](const QString& id) { return m_parts.journal.commandsOf(id).empty(); }))
        m_parts.http.makeRoomForOthers();
    co_return workerBatch - static_cast<int>(std::clamp<qint64>(queue.due, 0, workerBatch));
}

// The reads go side by side, the POSTs one at a time: after a lost reply no other is already on the wire.
Task<Result<>> RunDriver::sendBatch(std::vector<int> positions) {
    std::vector<OutboxEvent> events;
    events.reserve(positions.size());
    for (const int position : positions)
        events.push_back(m_run.items[position].event);
    const auto evidence = co_await m_tools.evidence.gather(events, m_priority);
    if (!evidence)
        co_return fail(evidence.error());

    std::vector<Task<Result<Clearance>>> reads;
    reads.reserve(events.size());
    for (const OutboxEvent& event : events)
        reads.push_back(m_tools.sender.clear(event, m_priority));

    for (size_t index = 0; index < events.size() && isRunning(); ++index) {
        Result<Clearance> clearance = co_await reads[index];
        if (!clearance && !concernsOneEvent(clearance.error()))
            co_return fail(clearance.error());
        if (!clearance)
            clearance = Clearance{Skip{.cause = Skip::Cause::Unreadable, .detail = clearance.error().summary()}};

        const OutboxEvent& event = events[index];
        const std::optional<Verdict> objection = standingObjection(
            objectionsTo(event, m_parts.http.serverNow(), evidence->value(event.eventId)), m_run.overridden);
        if (objection && !clearance->skip)
            clearance->skip = Skip{Skip::Cause::Advice, *objection};

        const Result<> sent = co_await m_tools.sender.send(&m_run, positions[index], *clearance, m_priority);
        if (!sent)
            co_return sent;
        co_await reactTo(positions[index]);
    }
    co_return Result<>();
}

Task<> RunDriver::reactTo(int position) {
    const RunItem& item = m_run.items[position];
    const Command* command = m_parts.journal.command(item.requestId);
    const auto wasRefusedWith = [command](int status) {
        return command && command->state == CommandState::Refused && command->problem->isHttp(status);
    };
    // A POST that the gateway's limit turns away is an UNKNOWN, so a colleague's run must not meet ours at full speed.
    if (wasRefusedWith(409) || (item.skip && item.skip->cause == Skip::Cause::Changed))
        m_parts.http.makeRoomForOthers();
    if (item.result == ItemResult::Unknown ||
        (wasRefusedWith(409) && m_parts.api.access(List::Audit) != Access::Denied))
        co_await m_tools.settler.look(item.requestId, m_priority);

    if (item.result == ItemResult::Unknown) {
        pause(PauseCause::UnknownCommand);
    } else if (command && command->state == CommandState::Accepted) {
        m_trials.noteSent(position);
        m_mishapsInARow = 0;
    } else if (command && command->problem && command->problem->isPermissionDenied()) {
        pause(PauseCause::Problem, command->problem);
    } else if (command ? !wasRefusedWith(409) && !wasRefusedWith(404)
                       : item.skip && item.skip->cause == Skip::Cause::Unreadable) {
        if (++m_mishapsInARow >= mishapsThatPause)
            pause(PauseCause::Refusals, command ? command->problem : std::nullopt);
    }
}

void RunDriver::pause(PauseCause cause, std::optional<Problem> problem) {
    if (isRunning() && m_run.waiting() > 0)
        m_parts.journal.setState(m_run.id, RunState::Paused, cause, std::move(problem));
}

Duration RunDriver::timeLeft() const {
    const int handled = m_waitingAtStart - m_run.waiting();
    return handled < 3 * workerBatch ? timeToWork(m_run.waiting())
                                     : (elapsed() - m_startedAt) / handled * m_run.waiting();
}

} // namespace outbox
