#pragma once

#include <QStringList>

namespace outbox {

// The same wire value can mean different things in two of these (FAILED does), so a label always names its own.
enum class Vocabulary { EventStatus, EventType, DeliveryStatus, Channel, NotificationType, DeliveryError };

// In the current language. A value that this release does not know is shown as the server wrote it.
QString labelOf(Vocabulary vocabulary, const QString& value);

QStringList knownValues(Vocabulary vocabulary);

// Also for a failure whose type is no longer known, which has an empty one.
QString eventTypeLabel(const QString& eventType);

// A known value's labels in every language, for searching.
QStringList labelsOf(Vocabulary vocabulary, const QString& value);

} // namespace outbox
