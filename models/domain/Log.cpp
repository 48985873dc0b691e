#include "models/domain/Log.h"

namespace outbox {
Q_LOGGING_CATEGORY(httpLog, "outbox.http", QtWarningMsg)
Q_LOGGING_CATEGORY(sessionLog, "outbox.session", QtWarningMsg)
Q_LOGGING_CATEGORY(retryLog, "outbox.retry", QtWarningMsg)
} // namespace outbox
