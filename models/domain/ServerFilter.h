#pragma once

#include "models/domain/Time.h"

#include <map>

namespace outbox {

// What the server can filter by: one exact value for a column, and a range of createdAt.
//   Outbox: Status, EventType, AggregateType, AggregateId
//   Deliveries: UserId, Channel, Status, NotificationType, OutboxEventType
//   Audit: ActorUserId, Action, TargetType, TargetId
struct ServerFilter {
    std::map<int, QString> equals;
    TimeRange created;

    ServerFilter where(int column, const QString& value) const {
        ServerFilter narrower = *this;
        narrower.equals[column] = value;
        return narrower;
    }
    ServerFilter within(TimeRange range) const { return {equals, range}; }
    bool operator==(const ServerFilter&) const = default;
};

} // namespace outbox
