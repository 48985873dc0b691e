#pragma once

#include "models/recovery/Journal.h"
#include "models/recovery/Reason.h"
#include "models/recovery/RecoveryParts.h"
#include "models/recovery/RunPlan.h"

namespace outbox {

// The one way to retry, for the window and the command line: plan, confirm, and follow. A single retry is a run of
// one. Runs and commands are read from journal().
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(RecoveryParts parts, const QString& server, std::optional<Problem> readOnlyReason);
    ~Recovery() override;

    // Reads the journal. A command that was SENDING becomes UNKNOWN, and a run that was running is paused.
    Task<Result<>> load();
    bool isLoaded() const { return m_loaded && m_loaded->has_value(); }

    // From now on, settles UNKNOWN commands and follows accepted ones.
    void startWatching();

    // The same, once.
    Task<> catchUp();

    // Whether an UNKNOWN command can still be settled from the audit log, and the wait until none can.
    bool isSettling() const;
    Task<> untilSettled();

    const Journal& journal() const { return m_parts.journal; }
    std::vector<const Run*> unfinishedRuns() const;
    std::vector<const Command*> unknownCommands() const;
    bool isSending() const; // A run is running.

    // What the server can add to one event's advice.
    Task<Result<Evidence>> evidenceFor(OutboxEvent event);
    // Freezes the FAILED events among the rows, and asks the server what their advice needs.
    Task<Result<RunPlan>> plan(TablePtr events, RowRefs rows);

    // Journals the run and starts it. Gives its id.
    Task<Result<QString>> confirm(RunPlan plan, Reason reason, std::set<Verdict> overridden);

    // A request that is already on the wire is not called back.
    void pause(const QString& runId);
    void cancel(const QString& runId);
    void resume(const QString& runId);

    // Until the run has sent its last event, paused or been cancelled.
    Task<> untilStopped(QString runId);
    Duration timeLeft(const Run& run) const;

    // Only while the audit log cannot be read.
    bool canCloseAsUnresolved(const QString& requestId) const;
    void closeAsUnresolved(const QString& requestId);

signals:
    void loaded();

    // Not by the operator's hand: it paused itself, or sent its last event.
    void runStopped(const outbox::Run& run);

private:
    struct Workers;

    Task<> drive(QString runId, bool acceptsInconclusive);
    Task<> watchForEver();

    RecoveryParts m_parts;
    std::optional<Problem> m_readOnlyReason;
    std::unique_ptr<Workers> m_workers;
    std::optional<Result<>> m_loaded;
};

} // namespace outbox
