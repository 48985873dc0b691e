#include "ui/shell/DesktopNotice.h"

#include <QApplication>

#ifdef Q_OS_LINUX
#include <QDBusConnection>
#include <QDBusMessage>
#else
#include <QSystemTrayIcon>
#endif

using namespace Qt::StringLiterals;

namespace outbox {

void notifyDesktop(QWidget* window, const QString& title, const QString& text) {
    QApplication::alert(window);
#ifdef Q_OS_LINUX
    // Many Linux desktops have no tray. Their notifications take markup in the body.
    const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call =
        QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
    call.setArguments(
        {u"Outbox Console"_s, 0U, u"outbox-console"_s, title, text.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
    QDBusConnection::sessionBus().send(call);
#else
    auto* tray = window->findChild<QSystemTrayIcon*>();
    if (!tray)
        tray = new QSystemTrayIcon(QApplication::windowIcon(), window);
    tray->show();
    tray->showMessage(title, text);
#endif
}

} // namespace outbox
