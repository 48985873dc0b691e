#pragma once

#include "models/api/AdminApi.h"
#include "models/store/Mirror.h"

namespace outbox {

struct ReadProgress {
    qint64 read = 0;
    qint64 total = 0; // What the server said matches the filter.
};

struct ReadOptions {
    Priority priority = Priority::Operator;

    // Stop after about this many of the newest rows.
    std::optional<qint64> atMost;

    // Skip stretches where the mirror already has as many rows as the server. It finds arrivals and departures in
    // a few requests, but not a change in place.
    bool trustCounts = false;

    // Called after each page. Return false to stop, with Cancelled; what was read is kept.
    std::function<bool(ReadProgress)> onProgress;
};

struct ReadResult {
    ReadProgress progress;

    // The mirror now has exactly the server's matching rows created in this range. To read on after `atMost`, ask
    // again for what is older than `covered.from`.
    TimeRange covered;
    bool isComplete = false;
};

// Reads the server's lists into the mirror without losing or doubling a row, however they shift meanwhile.
// Results are then taken from Mirror::table().
class ListReader {
public:
    ListReader(TaskScope& scope, AdminApi& api, Mirror& mirror) : m_scope(scope), m_api(api), m_mirror(mirror) {}

    Task<Result<ReadResult>> read(List list, ServerFilter filter, ReadOptions options);

    // The event as the server has it now. Nothing: it has been purged.
    Task<Result<std::optional<OutboxEvent>>> reread(OutboxEvent event, Priority priority);

    // An event's deliveries, successful ones included, and its retries; both newest first.
    Task<Result<std::vector<Delivery>>> deliveriesOf(OutboxEvent event, Priority priority);
    Task<Result<std::vector<AuditEntry>>> retriesOf(QString eventId, Priority priority);

    // Re-reads the given mirror rows, many to a request where they lie close together.
    Task<Result<>> verify(List list, ServerFilter filter, std::vector<RowKey> keys, Priority priority);

private:
    class Walk;

    TaskScope& m_scope;
    AdminApi& m_api;
    Mirror& m_mirror;
};

} // namespace outbox
