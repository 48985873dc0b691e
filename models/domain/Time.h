#pragma once

#include <QString>

#include <chrono>
#include <optional>

namespace outbox {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

// The server's database keeps microseconds and its filters need them exactly, which rules out QDateTime.
using Duration = std::chrono::microseconds;
using Instant = std::chrono::sys_time<Duration>;

inline constexpr Duration tick{1};

// Both ends are inclusive, as in the server's filters.
struct TimeRange {
    static constexpr Instant openStart{Duration{-62'135'596'800'000'000}};
    static constexpr Instant openEnd{Duration{253'402'300'799'999'999}};

    Instant from = openStart;
    Instant to = openEnd;

    bool isEmpty() const { return to < from; }
    bool contains(Instant time) const { return from <= time && time <= to; }
    TimeRange intersected(const TimeRange& other) const { return {std::max(from, other.from), std::min(to, other.to)}; }
    bool operator==(const TimeRange&) const = default;
};

// Reads 2026-08-10T03:04[:05[.123456789]] as UTC, or by its offset if it has one. Nanoseconds round as the
// server's database rounds them.
std::optional<Instant> parseServerTime(QStringView text);

// 2026-08-10T03:04:05.123456, the form that the server's filters take.
QString toServerTime(Instant time);

// The same with a closing Z, for files that other programs read.
QString toUtcText(Instant time);

} // namespace outbox
