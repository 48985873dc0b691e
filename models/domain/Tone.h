#pragma once

#include <QString>

namespace outbox {

// How good or bad a status is, for its pill.
enum class Tone { Neutral, Active, Good, Warning, Bad };

Tone toneOf(const QString& status);

} // namespace outbox
