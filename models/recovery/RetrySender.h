#pragma once

#include "models/recovery/Journal.h"
#include "models/recovery/RecoveryParts.h"
#include "models/sync/ListReader.h"

namespace outbox {

// What a re-read said about an event, and when.
struct Clearance {
    std::optional<Skip> skip;
    Duration readAt{};
};

// The only code that POSTs a retry. One call puts at most one POST on the wire, and nothing ever resends it.
class RetrySender {
public:
    // The server has no version check, so a fresh look at the event is the best guard there is.
    static constexpr Duration clearanceLifetime = 5s;

    RetrySender(RecoveryParts parts, QString server) : m_parts(parts), m_server(std::move(server)) {}

    // Is it still the failure that was confirmed?
    Task<Result<Clearance>> clear(OutboxEvent confirmed, Priority priority);

    // Ends with the item skipped, or with its command in the journal. A Problem means neither, and nothing was sent.
    // A run that stops meanwhile leaves the item waiting.
    Task<Result<>> send(const Run* run, int position, Clearance clearance, Priority priority);

private:
    std::optional<Skip> objectionFromJournal(const OutboxEvent& event) const;
    Task<> post(Command command, QByteArray token, Duration leaveBy, Priority priority);

    RecoveryParts m_parts;
    QString m_server;
    AsyncMutex m_turns{m_parts.scope};
};

} // namespace outbox
