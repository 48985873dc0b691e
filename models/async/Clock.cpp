#include "models/async/Clock.h"

#include <QTimer>

namespace outbox {

void Clock::callEvery(Duration interval, QObject* context, const std::function<void()>& callback) {
    callAfter(interval, context, [=, this] {
        callEvery(interval, context, callback);
        callback();
    });
}

Instant SystemClock::now() const {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

Duration SystemClock::elapsed() const {
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void SystemClock::callAfter(Duration delay, QObject* context, std::function<void()> callback) {
    // A child timer dies with its context, so long deadlines do not pile up.
    auto* timer = new QTimer(context);
    timer->setTimerType(Qt::PreciseTimer);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, context, [timer, callback = std::move(callback)] {
        timer->deleteLater();
        callback();
    });
    timer->start(std::chrono::ceil<std::chrono::milliseconds>(std::max(delay, Duration::zero())));
}

} // namespace outbox
