#pragma once

#include "models/recovery/Journal.h"
#include "models/recovery/RecoveryParts.h"
#include "models/sync/ListReader.h"

namespace outbox {

// Accepted means queued, and SUCCEEDED does not mean delivered. This follows each accepted retry to its end, and
// joins the event with its deliveries.
class Follower {
public:
    explicit Follower(RecoveryParts parts) : m_parts(parts) {}

    // With `readsQueue`, the mirror's RETRY rows are fresh afterwards even when nothing is being followed.
    Task<Result<>> step(Priority priority, bool readsQueue = false);

private:
    Task<Result<>> readEvents(std::vector<Command> commands, bool queueIsFresh, Priority priority);
    Task<Result<>> conclude(std::vector<Command> ended, Priority priority);
    std::optional<OutboxEvent> mirrored(const Command& command) const;
    void record(const QString& requestId, Outcome outcome, const QString& detail, bool wasPurged = false);

    RecoveryParts m_parts;
    AsyncMutex m_turns{m_parts.scope};
};

} // namespace outbox
