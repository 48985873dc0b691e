#pragma once

#include "models/domain/Time.h"

#include <functional>

class QObject;

namespace outbox {

// Everything that reads the time or waits does so through this, so that tests can run days in a moment.
class Clock {
public:
    virtual ~Clock() = default;

    // The wall clock, which may be wrong and may jump.
    virtual Instant now() const = 0;

    // Monotonic, from an arbitrary start.
    virtual Duration elapsed() const = 0;

    // Calls back from the context's event loop, or never if the context has died by then.
    virtual void callAfter(Duration delay, QObject* context, std::function<void()> callback) = 0;

    // The same, again and again while the context lives.
    void callEvery(Duration interval, QObject* context, const std::function<void()>& callback);
};

class SystemClock final : public Clock {
public:
    Instant now() const override;
    Duration elapsed() const override;
    void callAfter(Duration delay, QObject* context, std::function<void()> callback) override;
};

} // namespace outbox
