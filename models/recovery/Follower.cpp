#include "models/recovery/Follower.h"

#include "models/domain/EventTypes.h"

#include <map>

namespace outbox {
namespace {

// With more than this many, one read of the queue is cheaper than asking after each.
constexpr size_t fewFollowed = 3;

// A delivery may be written a moment after its event, and by another machine's clock.
constexpr Duration recordingLag = 2s;

struct Ending {
    Outcome outcome;
    QString detail;
};

Ending endingOfMessage(const Command& command, const Table& deliveries, const RowRefs& rows) {
    const Instant retried =
        std::max(command.event.updatedAt, command.acceptedAt.value_or(command.sentAt) - recordingLag);
    Ending ending{Outcome::NoDeliveryRecorded};
    for (const RowRef ref : rows) {
        const auto delivery = deliveries.row<Delivery>(ref);
        if (delivery.updatedAt <= retried)
            continue;
        if (delivery.hasSucceeded())
            return {Outcome::Delivered};
        ending = {Outcome::NothingSent, delivery.errorCode.value_or(delivery.status)};
    }
    return ending;
}

// While nobody watched, the event may have failed again and been retried by someone else. Its success is then theirs.
std::optional<Ending> laterFailure(const Command& command, const Table& audit, const RowRefs& rows) {
    for (auto ref = rows.rbegin(); ref != rows.rend(); ++ref) {
        if (audit.time(*ref, AuditEntry::FailedAt) > command.acceptedAt.value_or(TimeRange::openEnd))
            return Ending{Outcome::FailedAgain, audit.text(*ref, AuditEntry::LastError)};
    }
    return std::nullopt;
}

std::vector<Ending> endingsOf(const std::vector<Command>& commands, const Table& deliveries, const Table& audit) {
    std::set<std::string> ids;
    for (const Command& command : commands)
        ids.insert(command.event.eventId.toStdString());
    const auto byEvent = [&ids](const Table& table, int column) {
        QHash<QString, RowRefs> rows;
        for (const RowRef ref : table.selectAnyOf(column, {ids.begin(), ids.end()}))
            rows[table.text(ref, column)].push_back(ref);
        return rows;
    };
    const auto sent = byEvent(deliveries, Delivery::OutboxEventId);
    const auto retried = byEvent(audit, AuditEntry::TargetId);

    std::vector<Ending> endings;
    for (const Command& command : commands) {
        const QString& id = command.event.eventId;
        const Ending success = sendsMessage(command.event.eventType)
                                   ? endingOfMessage(command, deliveries, sent.value(id))
                                   : Ending{Outcome::Done};
        endings.push_back(laterFailure(command, audit, retried.value(id)).value_or(success));
    }
    return endings;
}

} // namespace

Task<Result<>> Follower::step(Priority priority, bool readsQueue) {
    const AsyncMutex::Turn turn = co_await m_turns.lock();
    std::vector<Command> followed;
    for (const QString& requestId : m_parts.journal.unsettled()) {
        if (const Command* command = m_parts.journal.command(requestId); command->isBeingFollowed())
            followed.push_back(*command);
    }

    readsQueue = readsQueue || followed.size() > fewFollowed;
    if (readsQueue) {
        const ServerFilter queue = ServerFilter().where(OutboxEvent::Status, event_status::retry);
        const ReadOptions options{.priority = priority};
        const Result<ReadResult> read = co_await m_parts.reader.read(List::Outbox, queue, options);
        if (!read)
            co_return fail(read.error());
    }
    const Result<> read = co_await readEvents(followed, readsQueue, priority);
    if (!read)
        co_return read;

    std::vector<Command> ended;
    for (const Command& command : followed) {
        const std::optional<OutboxEvent> event = mirrored(command);
        if (!event || event->hasSucceeded()) // Only successes are ever purged.
            ended.push_back(command);
        else if (event->isFailed() && event->updatedAt > command.event.updatedAt)
            record(command.requestId, Outcome::FailedAgain, event->lastError.value_or(QString()));
        else if (!event->isFailed() && event->attemptCount > 0)
            record(command.requestId, Outcome::AttemptFailed, event->lastError.value_or(QString()));
    }
    if (ended.empty())
        co_return Result<>();
    co_return co_await conclude(std::move(ended), priority);
}

Task<Result<>> Follower::readEvents(std::vector<Command> commands, bool queueIsFresh, Priority priority) {
    std::map<QString, std::vector<RowKey>> byType;
    for (const Command& command : commands) {
        const std::optional<OutboxEvent> event = mirrored(command);
        if (!event || !(event->hasSucceeded() || (queueIsFresh && event->status == event_status::retry)))
            byType[command.event.eventType].push_back(command.event.key());
    }
    for (const auto& type : byType) {
        const ServerFilter filter = ServerFilter().where(OutboxEvent::EventType, type.first);
        const Result<> read = co_await m_parts.reader.verify(List::Outbox, filter, type.second, priority);
        if (!read)
            co_return read;
    }
    co_return Result<>();
}

Task<Result<>> Follower::conclude(std::vector<Command> ended, Priority priority) {
    // A row can also be missing because the mirror dropped it a moment ago, so absence is confirmed.
    std::vector<Command> succeeded;
    std::vector<OutboxEvent> messages;
    for (const Command& command : ended) {
        Result<std::optional<OutboxEvent>> event = mirrored(command);
        if (!*event)
            event = co_await m_parts.reader.reread(command.event, priority);
        if (!event)
            co_return fail(event.error());
        if (*event && !(*event)->hasSucceeded())
            continue;
        if (sendsMessage(command.event.eventType)) {
            if (*event && std::chrono::abs(m_parts.http.serverNow() - (*event)->updatedAt) < recordingLag / 2)
                continue;
            OutboxEvent message = event->value_or(command.event);
            message.status = *event ? message.status : event_status::retry; // Purged, so its end is not known.
            messages.push_back(message);
        }
        succeeded.emplace_back(command).wasPurged = !*event;
    }
    if (succeeded.empty())
        co_return Result<>();

    if (m_parts.api.access(List::Audit) != Access::Denied) {
        const auto oldest = std::ranges::min_element(succeeded, std::less(), &Command::sentAt);
        const ServerFilter retries = ServerFilter()
                                         .where(AuditEntry::Action, retryAuditAction)
                                         .within({oldest->acceptedAt.value_or(oldest->sentAt) - 1min});
        const ReadOptions options{.priority = priority, .trustCounts = true};
        const Result<ReadResult> read = co_await m_parts.reader.read(List::Audit, retries, options);
        if (!read && !read.error().isPermissionDenied())
            co_return fail(read.error());
    }
    const Result<> read = co_await m_parts.reader.readDeliveries(messages, priority);
    if (!read)
        co_return read;

    auto judge = [succeeded, deliveries = m_parts.mirror.table(List::Deliveries),
                  audit = m_parts.mirror.table(List::Audit)] { return endingsOf(succeeded, *deliveries, *audit); };
    const std::vector<Ending> endings = co_await m_parts.scope.run(judge);
    for (size_t index = 0; index < endings.size(); ++index)
        record(succeeded[index].requestId, endings[index].outcome, endings[index].detail, succeeded[index].wasPurged);
    co_return Result<>();
}

std::optional<OutboxEvent> Follower::mirrored(const Command& command) const {
    const TablePtr events = m_parts.mirror.table(List::Outbox);
    const std::optional<RowRef> ref = events->find(command.event.key());
    return ref ? std::optional(events->row<OutboxEvent>(*ref)) : std::nullopt;
}

void Follower::record(const QString& requestId, Outcome outcome, const QString& detail, bool wasPurged) {
    Command command = *m_parts.journal.command(requestId);
    command.outcome = outcome;
    command.outcomeDetail = detail;
    command.wasPurged = wasPurged;
    m_parts.journal.update(command);
}

} // namespace outbox
