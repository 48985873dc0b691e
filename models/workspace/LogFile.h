#pragma once

#include <QString>

namespace outbox {

// Sends the console's own log lines, which link request id, command, event and state, to a file that rotates at
// 1 MB and keeps one older file. An empty folder stops it.
void logInto(const QString& folder);
QString defaultLogFolder();

// Versions and the end of the log, for a bug report.
QString diagnostics();

} // namespace outbox
