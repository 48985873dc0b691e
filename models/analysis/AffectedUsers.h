#pragma once

#include "models/analysis/Groups.h"
#include "models/async/TaskScope.h"
#include "models/domain/Problem.h"
#include "models/export/Sheet.h"

namespace outbox {

class Workspace;

struct AffectedUser {
    qint64 userId = 0;
    int failures = 0;
    Instant lastFailed;               // When their latest failed message was made.
    std::optional<Instant> reachedAt; // By a message of the same kind, since then.
};

// Whom to contact: those still without come first.
Task<Result<std::vector<AffectedUser>>> readAffectedUsers(Workspace* workspace, FailureGroup group);

Sheet sheetOfUsers(const std::vector<AffectedUser>& users);

} // namespace outbox
