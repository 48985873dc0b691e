#pragma once

#include "models/recovery/Journal.h"
#include "models/recovery/RecoveryParts.h"
#include "models/sync/ListReader.h"

namespace outbox {

// Brings the journal into agreement with the server's audit log, which alone can say what became of a lost reply.
class Settler : public QObject {
public:
    // Twice as long as the gateway waits. Until then, finding no audit row proves nothing.
    static constexpr Duration settlingTime = 2min;

    explicit Settler(RecoveryParts parts);

    // After a start: what was SENDING is UNKNOWN, and the audit rows already mirrored are gone through.
    Task<> takeOver();

    // One look at the audit log for a command.
    Task<> look(QString requestId, Priority priority);

    // Looks for each UNKNOWN command whose turn has come.
    Task<> step(Priority priority);

    // True when the last look could not read the log, so that only a person can close the command.
    bool isStuck(const QString& requestId) const { return m_watches.value(requestId).isStuck; }

private:
    struct Watch {
        Duration since{};
        Duration nextLook{};
        bool isStuck = false;
    };

    void noteCommand(const Command& command);
    void reconcile(const AuditEntry& entry);
    Task<> reconcileFromMirror(std::set<std::string> eventIds);

    RecoveryParts m_parts;
    QHash<QString, Watch> m_watches; // Of UNKNOWN commands, by request id.
};

} // namespace outbox
