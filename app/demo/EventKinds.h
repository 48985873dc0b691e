#pragma once

#include "models/domain/Time.h"

#include <vector>

namespace outbox::demo {

// What a type's handler needs in order to succeed.
enum class Handler { Mail, Push, Storage, Database, None };

struct EventKind {
    QString type;
    QString aggregateType;
    Handler handler;
    int share; // Of ordinary traffic, in thousandths.
    QString notificationType;
};

const std::vector<EventKind>& eventKinds();
// A type that is not listed has no handler.
const EventKind& kindOf(const QString& type);

} // namespace outbox::demo
