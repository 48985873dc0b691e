#include "models/domain/Tone.h"

#include "models/domain/Rows.h"

namespace outbox {

Tone toneOf(const QString& status) {
    if (status == event_status::succeeded)
        return Tone::Good;
    if (status == event_status::failed || status == delivery_status::finalFailed)
        return Tone::Bad;
    if (status == event_status::retry || status == delivery_status::retryScheduled)
        return Tone::Warning;
    return status == event_status::pending || status == event_status::processing ? Tone::Active : Tone::Neutral;
}

} // namespace outbox
