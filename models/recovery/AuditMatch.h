#pragma once

#include "models/recovery/Command.h"

namespace outbox {

struct AuditMatch {
    const Command* command;
    Proof proof;
};

// Which of an event's commands (newest first) wrote this audit row, if any did.
std::optional<AuditMatch> matchAuditRow(const AuditEntry& entry, const std::vector<const Command*>& commands);

// The account that retried this failure, by an event's audit rows (newest first). Empty if none did.
QString whoRetried(const OutboxEvent& failure, const std::vector<AuditEntry>& retries);

} // namespace outbox
