#pragma once

#include "models/recovery/EvidenceReader.h"
#include "models/recovery/Follower.h"
#include "models/recovery/RetrySender.h"
#include "models/recovery/Settler.h"
#include "models/recovery/Trials.h"

namespace outbox {

struct RunTools {
    RetrySender& sender;
    EvidenceReader& evidence;
    Follower& follower;
    Settler& settler;
};

// Takes a run from a start or resume to its next stop. It feeds the server's worker no faster than the worker
// empties its queue: retried events are old, so they go ahead of every fresh verification email.
class RunDriver {
public:
    RunDriver(RecoveryParts parts, RunTools tools, const Run& run, bool acceptsInconclusive);

    Task<> drive();

    // By the pace so far, once there is one.
    Duration timeLeft() const;

private:
    Task<Result<int>> roomInQueue();
    Task<Result<>> sendBatch(std::vector<int> positions);
    Task<> reactTo(int position);
    void pause(PauseCause cause, std::optional<Problem> problem = {});
    bool isRunning() const { return m_run.state == RunState::Running; }
    Duration elapsed() const { return m_parts.scope.clock().elapsed(); }

    RecoveryParts m_parts;
    RunTools m_tools;
    const Run& m_run;
    Trials m_trials;
    const int m_waitingAtStart;
    const bool m_isPaced;
    const Priority m_priority;
    const Duration m_startedAt;
    Duration m_lastProgress;
    int m_mishapsInARow = 0;
};

} // namespace outbox
