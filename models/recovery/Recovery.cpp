#include "models/recovery/Recovery.h"

#include "models/recovery/RunDriver.h"
#include "models/sync/DeliverySearch.h"

#include <QUuid>

namespace outbox {
namespace {

constexpr Duration followInterval = 2s;

// A plan must come in seconds. What it cannot check within this many requests is checked before each send anyway.
constexpr size_t mostPlanSearches = 40;

std::vector<OutboxEvent> worthChecking(const RunPlan& plan, const Table& audit) {
    std::vector<OutboxEvent> events;
    for (const PlannedEvent& planned : plan.events) {
        if (sendsMessage(planned.event.eventType) && (planned.objections.empty() || plan.events.size() == 1))
            events.push_back(planned.event);
    }
    if (events.size() > mostPlanSearches && deliverySearches(events, audit).size() > mostPlanSearches)
        events.erase(events.begin(), events.end() - mostPlanSearches);
    return events;
}

} // namespace

struct Recovery::Workers {
    Workers(RecoveryParts parts, const QString& server)
        : sender(parts, server), evidence(parts), follower(parts), settler(parts), loading(parts.scope) {}

    RetrySender sender;
    EvidenceReader evidence;
    Follower follower;
    Settler settler;
    AsyncMutex loading;
    std::map<QString, AsyncMutex> driverSeats; // One driver for a run at a time.
    std::map<QString, RunDriver> drivers;
};

Recovery::Recovery(RecoveryParts parts, const QString& server, std::optional<Problem> readOnlyReason)
    : m_parts(parts), m_readOnlyReason(std::move(readOnlyReason)), m_workers(std::make_unique<Workers>(parts, server)) {
}

Recovery::~Recovery() = default;

Task<Result<>> Recovery::load() {
    const AsyncMutex::Turn turn = co_await m_workers->loading.lock();
    if (m_loaded)
        co_return std::as_const(*m_loaded);
    const Result<> read = co_await m_parts.journal.load();
    if (!read)
        emit m_parts.journal.writeFailed(read.error());

    // In a copy of another process's journal, what is running really is.
    if (read && !m_readOnlyReason) {
        for (const Run& run : m_parts.journal.runs()) {
            if (run.state == RunState::Running)
                m_parts.journal.setState(run.id, run.waiting() > 0 ? RunState::Paused : RunState::Finished,
                                         PauseCause::Restart);
        }
        co_await m_workers->settler.takeOver();
    }
    m_loaded = read;
    emit loaded();
    co_return read;
}

void Recovery::startWatching() {
    watchForEver();
}

Task<> Recovery::watchForEver() {
    const Result<> read = co_await load();
    while (read) {
        if (m_parts.session.canCall()) {
            co_await m_workers->settler.step(Priority::Background);
            // A running driver follows for itself.
            if (m_workers->drivers.empty() && m_parts.api.access(List::Outbox) != Access::Denied)
                co_await m_workers->follower.step(Priority::Background);
        }
        co_await m_parts.scope.sleep(followInterval);
    }
}

Task<> Recovery::catchUp() {
    co_await m_workers->settler.step(Priority::Bulk);
    co_await m_workers->follower.step(Priority::Bulk);
}

bool Recovery::isSettling() const {
    return !std::ranges::all_of(unknownCommands(),
                                [this](const Command* command) { return canCloseAsUnresolved(command->requestId); });
}

Task<> Recovery::untilSettled() {
    while (isSettling()) {
        co_await m_parts.scope.sleep(followInterval);
        co_await catchUp();
    }
}

std::vector<const Run*> Recovery::unfinishedRuns() const {
    std::vector<const Run*> runs;
    for (const Run& run : journal().runs()) {
        if (run.isUnfinished())
            runs.push_back(&run);
    }
    return runs;
}

std::vector<const Command*> Recovery::unknownCommands() const {
    std::vector<const Command*> commands;
    for (const QString& requestId : journal().unsettled()) {
        if (const Command* command = journal().command(requestId); command->state == CommandState::Unknown)
            commands.push_back(command);
    }
    return commands;
}

bool Recovery::isSending() const {
    return !m_workers->drivers.empty();
}

Task<Result<Evidence>> Recovery::evidenceFor(OutboxEvent event) {
    const std::vector events{event};
    const auto evidence = co_await m_workers->evidence.gather(events, Priority::Operator);
    if (!evidence)
        co_return fail(evidence.error());
    co_return evidence->value(event.eventId);
}

Task<Result<RunPlan>> Recovery::plan(TablePtr events, RowRefs rows) {
    if (m_readOnlyReason)
        co_return fail(*m_readOnlyReason);
    const auto plan = std::make_shared<Result<RunPlan>>();
    auto freeze = [plan, events, rows = std::move(rows), now = m_parts.http.serverNow(),
                   audit = m_parts.mirror.table(List::Audit)] {
        *plan = RunPlan::of(*events, rows, now);
        return *plan ? worthChecking(**plan, *audit) : std::vector<OutboxEvent>();
    };
    std::vector<OutboxEvent> unchecked = co_await m_parts.scope.run(std::move(freeze));
    if (unchecked.empty())
        co_return std::move(*plan);

    const auto evidence = co_await m_workers->evidence.gather(std::move(unchecked), Priority::Operator);
    if (!evidence)
        co_return fail(evidence.error());
    auto advise = [plan, evidence = *evidence, now = m_parts.http.serverNow()] {
        (*plan)->advise(evidence, now);
        return std::move(*plan);
    };
    co_return co_await m_parts.scope.run(advise);
}

Task<Result<QString>> Recovery::confirm(RunPlan plan, Reason reason, std::set<Verdict> overridden) {
    if (m_readOnlyReason)
        co_return fail(*m_readOnlyReason);
    Result<> ready = co_await load();
    if (!ready)
        co_return fail(ready.error());

    auto build = [plan = std::make_shared<RunPlan>(std::move(plan)), overridden] { return plan->toRun(overridden); };
    Run run = co_await m_parts.scope.run(std::move(build));
    const QString id = run.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    run.actor = m_parts.session.account().username;
    run.reason = reason.text();
    run.confirmedAt = m_parts.http.serverNow();
    ready = co_await m_parts.journal.addRun(std::move(run));
    if (!ready)
        co_return fail(ready.error());
    drive(id, false);
    co_return id;
}

Task<> Recovery::drive(QString runId, bool acceptsInconclusive) {
    AsyncMutex& seat = m_workers->driverSeats.try_emplace(runId, m_parts.scope).first->second;
    const AsyncMutex::Turn turn = co_await seat.lock();
    const Run& run = *journal().run(runId);
    if (run.state != RunState::Running)
        co_return;

    const RunTools tools{m_workers->sender, m_workers->evidence, m_workers->follower, m_workers->settler};
    RunDriver& driver = m_workers->drivers.try_emplace(runId, m_parts, tools, run, acceptsInconclusive).first->second;
    co_await driver.drive();
    m_workers->drivers.erase(runId);
    if (run.state == RunState::Finished || (run.state == RunState::Paused && run.pauseCause != PauseCause::Operator))
        emit runStopped(run);
}

void Recovery::pause(const QString& runId) {
    if (!m_readOnlyReason && journal().run(runId)->state == RunState::Running)
        m_parts.journal.setState(runId, RunState::Paused, PauseCause::Operator);
}

void Recovery::cancel(const QString& runId) {
    if (!m_readOnlyReason && journal().run(runId)->isUnfinished())
        m_parts.journal.setState(runId, RunState::Cancelled);
}

void Recovery::resume(const QString& runId) {
    const Run& run = *journal().run(runId);
    if (m_readOnlyReason || run.state != RunState::Paused)
        return;
    const bool acceptsInconclusive = run.pauseCause == PauseCause::Inconclusive;
    m_parts.journal.setState(runId, RunState::Running);
    drive(runId, acceptsInconclusive);
}

Task<> Recovery::untilStopped(QString runId) {
    AsyncMutex& seat = m_workers->driverSeats.try_emplace(runId, m_parts.scope).first->second;
    co_await seat.lock();
    co_await m_parts.journal.flush();
}

Duration Recovery::timeLeft(const Run& run) const {
    const auto driver = m_workers->drivers.find(run.id);
    return driver == m_workers->drivers.end() ? timeToWork(run.waiting()) : driver->second.timeLeft();
}

bool Recovery::canCloseAsUnresolved(const QString& requestId) const {
    return m_workers->settler.isStuck(requestId);
}

void Recovery::closeAsUnresolved(const QString& requestId) {
    if (!canCloseAsUnresolved(requestId))
        return;
    Command command = *journal().command(requestId);
    command.state = CommandState::Unresolved;
    m_parts.journal.update(command);
}

} // namespace outbox
