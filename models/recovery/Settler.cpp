#include "models/recovery/Settler.h"

#include "models/recovery/AuditMatch.h"

namespace outbox {
namespace {

constexpr Duration lookInterval = 10s;

} // namespace

Settler::Settler(RecoveryParts parts) : m_parts(parts) {}

Task<> Settler::takeOver() {
    connect(&m_parts.journal, &Journal::commandChanged, this, &Settler::noteCommand);
    connect(&m_parts.mirror, &Mirror::rowsWritten, this, [this](List list, const std::vector<Cells>& rows) {
        for (size_t index = 0; list == List::Audit && index < rows.size(); ++index)
            reconcile(fromCells<AuditEntry>(rows[index]));
    });

    std::set<std::string> unmatched;
    for (const Command& stored : m_parts.journal.commands()) {
        if (stored.isOpen()) {
            Command command = stored;
            command.state = CommandState::Unknown;
            m_parts.journal.update(command);
            noteCommand(command);
        }
        if (!stored.auditLogId && stored.state != CommandState::Refused)
            unmatched.insert(stored.event.eventId.toStdString());
    }
    if (!unmatched.empty())
        co_await reconcileFromMirror(std::move(unmatched));
}

Task<> Settler::reconcileFromMirror(std::set<std::string> eventIds) {
    co_await m_parts.mirror.untilRestored();
    auto collect = [audit = m_parts.mirror.allTables()[List::Audit], eventIds = std::move(eventIds)] {
        std::vector<AuditEntry> entries;
        for (const RowRef ref : audit->selectAnyOf(AuditEntry::TargetId, {eventIds.begin(), eventIds.end()}))
            entries.push_back(audit->row<AuditEntry>(ref));
        return entries;
    };
    const std::vector<AuditEntry> entries = co_await m_parts.scope.run(std::move(collect));
    for (const AuditEntry& entry : entries)
        reconcile(entry);
}

void Settler::noteCommand(const Command& command) {
    if (command.state != CommandState::Unknown)
        m_watches.remove(command.requestId);
    else if (!m_watches.contains(command.requestId))
        m_watches.insert(command.requestId, {m_parts.scope.clock().elapsed()});

    // A row that came while a later command for the event was SENDING could not be given to anyone then.
    if (command.state == CommandState::Refused && m_parts.journal.commandsOf(command.event.eventId).size() > 1)
        reconcileFromMirror({command.event.eventId.toStdString()});
}

void Settler::reconcile(const AuditEntry& entry) {
    if (entry.action != retryAuditAction)
        return;
    const std::optional<AuditMatch> match = matchAuditRow(entry, m_parts.journal.commandsOf(entry.targetId));
    if (!match || match->command->auditLogId)
        return;
    Command command = *match->command;
    command.state = CommandState::Accepted;
    command.proof = command.proof == Proof::None ? match->proof : command.proof;
    command.acceptedAt = command.acceptedAt.value_or(entry.createdAt);
    command.auditLogId = entry.auditLogId;
    command.hitOtherFailure = entry.failedAt && entry.failedAt != command.event.updatedAt;
    command.retriedBy.clear();
    m_parts.journal.update(command);
}

Task<> Settler::look(QString requestId, Priority priority) {
    const Duration began = m_parts.scope.clock().elapsed();
    const OutboxEvent event = m_parts.journal.command(requestId)->event;
    bool mayConclude = m_watches.contains(requestId) && began >= m_watches[requestId].since + settlingTime;

    // The event first: a commit between the two reads then shows in the log, and cannot slip past both.
    if (mayConclude) {
        const auto reread = co_await m_parts.reader.reread(event, priority);
        mayConclude = reread || reread.error().isPermissionDenied();
    }
    const Result<std::vector<AuditEntry>> retries = co_await m_parts.reader.retriesOf(event.eventId, priority);
    for (const AuditEntry& entry : retries.value_or(std::vector<AuditEntry>()))
        reconcile(entry);

    Command command = *m_parts.journal.command(requestId);
    if (command.state == CommandState::Unknown) {
        Watch& watch = m_watches[requestId];
        watch.nextLook = m_parts.scope.clock().elapsed() + lookInterval;
        if (std::exchange(watch.isStuck, !retries) != !retries)
            emit m_parts.journal.commandChanged(command);
        if (retries && mayConclude)
            command.state = CommandState::NotApplied;
    }
    if (retries && (command.state == CommandState::NotApplied || command.state == CommandState::Refused))
        command.retriedBy = whoRetried(event, *retries);
    m_parts.journal.update(command);
}

Task<> Settler::step(Priority priority) {
    const QStringList unknown = m_watches.keys();
    for (const QString& requestId : unknown) {
        if (m_watches.contains(requestId) && m_parts.scope.clock().elapsed() >= m_watches[requestId].nextLook)
            co_await look(requestId, priority);
    }
}

} // namespace outbox
