#pragma once

#include <QWidget>

namespace outbox {

// A notification of the desktop's own, in plain text, and a call for attention in the task bar.
void notifyDesktop(QWidget* window, const QString& title, const QString& text);

} // namespace outbox
