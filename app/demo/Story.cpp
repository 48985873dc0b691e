#include "app/demo/Story.h"

#include <cmath>
#include <numbers>

namespace outbox::demo {
namespace {

// Busy in the Seoul evening and quiet before dawn, and busier still while an outage makes people try again.
std::vector<Instant> arrivalTimes(Ledger& ledger, const std::vector<Outage>& outages, Instant now, int count) {
    constexpr Duration week = 7 * 24h - 1h;
    std::vector<Instant> times;
    while (std::ssize(times) < count) {
        const Instant time = now - Duration{ledger.below(week.count())};
        const double dayPart = std::chrono::duration<double>((time.time_since_epoch() - 11h) % 24h) / 24h;
        const bool isRush = std::ranges::any_of(
            outages, [&](const Outage& outage) { return outage.period.to < now && outage.period.contains(time); });
        if (isRush || static_cast<double>(ledger.below(1000)) < 130 + 80 * std::cos(2 * std::numbers::pi * dayPart))
            times.push_back(time);
    }
    std::ranges::sort(times);
    return times;
}

void addRareFault(Ledger& ledger, Event& event) {
    if (ledger.below(250) != 0)
        return;
    if (event.type == "MAP_IMAGE_LIKED"_L1) {
        event.lastingFault = u"IllegalArgumentException: 좋아요 Outbox payload 역직렬화에 실패했습니다."_s;
    } else if (event.type == "PLACE_CONVERSION_RECORDED"_L1) {
        event.lastingFault =
            u"DataIntegrityViolationException: ERROR: duplicate key value violates unique constraint \"uk_conversion_user\"\n"
            u"  Detail: Key (place_id, email)=(%1, user%2@example.com) already exists."_s.arg(ledger.below(90'000))
                .arg(event.recipient);
    } else if (event.type == "S3_OBJECT_DELETE_REQUESTED"_L1) {
        event.lastingFault = u"Outbox lease 만료 이후 재처리 대상으로 복구"_s;
    }
}

// A colleague recovered the privacy records and the admin notifications soon after the database came back.
void addEarlierRetries(Ledger& ledger, Worker& worker, Instant start, Instant now) {
    for (Event* event : ledger.events.all()) {
        if (event->status != "FAILED"_L1 || event->updatedAt > start ||
            !(event->type.startsWith("PRIVACY"_L1) || event->type.startsWith("ADMIN"_L1)))
            continue;
        start = std::min(start + Duration{400'000 + ledger.below(900'000)}, now);
        ledger.requeue(*event, {.actorId = 2,
                                .actor = u"oncall"_s,
                                .reason = u"DB 커넥션 풀 복구 확인 후 재처리"_s,
                                .requestId = ledger.newUuid(),
                                .createdAt = start});
        worker.replay(*event, now);
    }
}

} // namespace

Event& addOrdinaryEvent(Ledger& ledger, Instant createdAt) {
    qint64 draw = ledger.below(1000);
    const auto kind =
        std::ranges::find_if(eventKinds(), [&draw](const EventKind& next) { return (draw -= next.share) < 0; });
    Event& event =
        ledger.addEvent(kind->type, createdAt, 1000 + ledger.below(kind->handler == Handler::Mail ? 3000 : 90'000));
    event.hasDeadDevice = ledger.below(25) == 0;
    event.isInQuietHours = ledger.below(20) == 0;
    addRareFault(ledger, event);
    return event;
}

void tellWeek(Ledger& ledger, Worker& worker, Instant now, int events) {
    const TimeRange database{now - 4 * 24h - 170min, now - 4 * 24h - 50min};
    worker.outages = {{Handler::Database, database},
                      {Handler::Mail, {now - 41h, now - 38h}},
                      {Handler::Push, {now - 70h, now - 70h + 25min}},
                      {Handler::Storage, {now - 9h}}};
    for (const Instant time : arrivalTimes(ledger, worker.outages, now, events))
        worker.replay(addOrdinaryEvent(ledger, time), now);
    addEarlierRetries(ledger, worker, database.to + 35min, now);
    ledger.audit.add({.id = std::ssize(ledger.audit.all()) + 1,
                      .action = u"USER_BANNED"_s,
                      .targetType = u"USER"_s,
                      .targetId = u"4242"_s,
                      .actorId = 2,
                      .actor = u"oncall"_s,
                      .before = u"ACTIVE"_s,
                      .after = u"BANNED"_s,
                      .createdAt = now - 30h});
}

} // namespace outbox::demo
