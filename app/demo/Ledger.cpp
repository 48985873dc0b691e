#include "app/demo/Ledger.h"

#include "app/demo/EventKinds.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QTimeZone>
#include <QUuid>

namespace outbox::demo {
namespace {

QJsonValue orNull(const QString& text) {
    return text.isNull() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(qint64 id) {
    return id == 0 ? QJsonValue() : QJsonValue(id);
}

QJsonValue orNull(std::optional<Instant> time) {
    return time ? QJsonValue(javaTime(*time)) : QJsonValue();
}

} // namespace

QString javaTime(Instant time) {
    const qint64 micros = time.time_since_epoch().count();
    QString text = QDateTime::fromSecsSinceEpoch(micros / 1'000'000).toUTC().toString(Qt::ISODate).chopped(1) + u'.' +
                   QString::number(micros % 1'000'000).rightJustified(6, u'0');
    while (text.endsWith(u'0'))
        text.chop(1);
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

QJsonObject Event::toJson() const {
    return {{u"eventId"_s, id},
            {u"eventType"_s, type},
            {u"aggregateType"_s, aggregateType},
            {u"aggregateId"_s, aggregateId},
            {u"status"_s, status},
            {u"attemptCount"_s, attempts},
            {u"nextAttemptAt"_s, javaTime(nextAttemptAt)},
            {u"processingStartedAt"_s, orNull(startedAt)},
            {u"processedAt"_s, orNull(processedAt)},
            {u"lastError"_s, orNull(lastError)},
            {u"createdAt"_s, javaTime(createdAt)},
            {u"updatedAt"_s, javaTime(updatedAt)}};
}

QString Event::stateJson() const {
    const QJsonObject state{{u"status"_s, status},
                            {u"attemptCount"_s, attempts},
                            {u"nextAttemptAt"_s, javaTime(nextAttemptAt)},
                            {u"lastError"_s, orNull(lastError)},
                            {u"updatedAt"_s, javaTime(updatedAt)}};
    return QString::fromUtf8(QJsonDocument(state).toJson(QJsonDocument::Compact));
}

QJsonObject Delivery::toJson() const {
    return {{u"deliveryId"_s, id},
            {u"channel"_s, channel},
            {u"status"_s, status},
            {u"userId"_s, orNull(userId)},
            {u"notificationId"_s, orNull(channel == "FCM"_L1 ? id + 50'000 : 0)},
            {u"notificationType"_s, orNull(notificationType)},
            {u"outboxEventId"_s, orNull(eventId)},
            {u"outboxEventType"_s, orNull(eventType)},
            {u"providerMessageId"_s, orNull(providerMessageId)},
            {u"providerErrorCode"_s, orNull(providerErrorCode)},
            {u"errorCode"_s, orNull(errorCode)},
            {u"failureReason"_s, orNull(failureReason)},
            {u"retryable"_s, status == "RETRY_SCHEDULED"_L1},
            {u"attemptCount"_s, attempts},
            {u"createdAt"_s, javaTime(createdAt)},
            {u"updatedAt"_s, javaTime(updatedAt)}};
}

QJsonObject AuditRow::toJson() const {
    return {{u"auditLogId"_s, id},
            {u"action"_s, action},
            {u"targetType"_s, targetType},
            {u"targetId"_s, targetId},
            {u"actorUserId"_s, orNull(actorId)},
            {u"actorUsername"_s, orNull(actor)},
            {u"reason"_s, orNull(reason)},
            {u"beforeState"_s, orNull(before)},
            {u"afterState"_s, orNull(after)},
            {u"requestId"_s, orNull(requestId)},
            {u"createdAt"_s, javaTime(createdAt)}};
}

QString Ledger::newUuid() {
    const std::array<quint64, 2> bits{random(), random()};
    return QUuid::fromRfc4122(QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits))
        .toString(QUuid::WithoutBraces);
}

Event& Ledger::addEvent(const QString& type, Instant createdAt, qint64 subject) {
    const EventKind& kind = kindOf(type);
    Event& event = events.add({.id = newUuid(),
                               .type = type,
                               .aggregateType = kind.aggregateType,
                               .aggregateId = QString::number(subject),
                               .createdAt = createdAt,
                               .updatedAt = createdAt,
                               .nextAttemptAt = createdAt,
                               .recipient = kind.handler == Handler::Mail ? subject : 1000 + subject % 9000});
    eventsById.insert(event.id, &event);
    return event;
}

void Ledger::requeue(Event& event, AuditRow who) {
    who.before = event.stateJson();
    event.status = u"RETRY"_s;
    event.attempts = 0;
    event.lastError = QString();
    event.updatedAt = event.nextAttemptAt = who.createdAt;
    who.after = event.stateJson();
    who.id = std::ssize(audit.all()) + 1;
    who.action = u"OUTBOX_EVENT_RETRIED"_s;
    who.targetType = u"OUTBOX_EVENT"_s;
    who.targetId = event.id;
    audit.add(std::move(who));
}

void Ledger::purgeSuccesses(Instant before) {
    events.removeIf([&](const Event& event) {
        const bool isOld = event.processedAt && *event.processedAt < before;
        if (isOld)
            eventsById.remove(event.id);
        return isOld;
    });
}

} // namespace outbox::demo
