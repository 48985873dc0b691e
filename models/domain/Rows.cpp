#include "models/domain/Rows.h"

namespace outbox {
namespace {

template <typename T>
Column describeColumn(QLatin1StringView name, const T&) {
    const ColumnKind kind = std::is_same_v<T, QString>   ? ColumnKind::Text
                            : std::is_same_v<T, Instant> ? ColumnKind::Time
                            : std::is_same_v<T, bool>    ? ColumnKind::Flag
                                                         : ColumnKind::Number;
    return {name, kind, false};
}

template <typename T>
Column describeColumn(QLatin1StringView name, const std::optional<T>&) {
    return {name, describeColumn(name, T{}).kind, true};
}

template <typename Row>
Schema describeRow(int idColumn, int timeColumn, int lastServerColumn) {
    Schema schema{{}, idColumn, timeColumn, lastServerColumn + 1};
    const Row row{};
    Row::forEachField(
        [&](QLatin1StringView name, auto field) { schema.columns.push_back(describeColumn(name, row.*field)); });
    return schema;
}

} // namespace

const Schema& OutboxEvent::schema() {
    static const Schema schema = describeRow<OutboxEvent>(EventId, CreatedAt, UpdatedAt);
    return schema;
}

const Schema& Delivery::schema() {
    static const Schema schema = describeRow<Delivery>(DeliveryId, CreatedAt, UpdatedAt);
    return schema;
}

const Schema& AuditEntry::schema() {
    static const Schema schema = describeRow<AuditEntry>(AuditLogId, CreatedAt, CreatedAt);
    return schema;
}

const Schema& Failure::schema() {
    static const Schema schema = describeRow<Failure>(EventId, FailedAt, CreatedAt);
    return schema;
}

bool isMirrored(List list, const Cells& row) {
    const auto is = [&row](int column, QLatin1StringView value) {
        return std::get<std::string>(row[column]) == value.data();
    };
    return list == List::Outbox       ? !is(OutboxEvent::Status, event_status::succeeded)
           : list == List::Deliveries ? !is(Delivery::Status, delivery_status::succeeded)
                                      : is(AuditEntry::Action, retryAuditAction);
}

const Schema& schemaOf(List list) {
    return list == List::Outbox       ? OutboxEvent::schema()
           : list == List::Deliveries ? Delivery::schema()
                                      : AuditEntry::schema();
}

QString nameOf(List list) {
    return std::array{u"outbox"_s, u"deliveries"_s, u"audit"_s}[static_cast<size_t>(list)];
}

} // namespace outbox
