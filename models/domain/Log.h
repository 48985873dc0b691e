#pragma once

#include <QLoggingCategory>

// Silent unless a log file turns them on. Nothing written to them may hold a secret or a server's free text.
namespace outbox {
Q_DECLARE_LOGGING_CATEGORY(httpLog)
Q_DECLARE_LOGGING_CATEGORY(sessionLog)
Q_DECLARE_LOGGING_CATEGORY(retryLog)
} // namespace outbox
