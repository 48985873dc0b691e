#pragma once

#include "tests/support/Office.h"

#include <QProcess>

namespace outbox::testing {

// The built program, with no display and a data folder of its own.
class Program {
public:
    struct Outcome {
        int status = -1;
        QString out;
        QString err;

        QList<QJsonObject> lines() const;
        QStringList states() const;
    };

    QProcess process;

    explicit Program(QStringList serverOptions = {});
    static QStringList signIn(const QString& url, const QString& user = demo::adminName);

    void start(const QStringList& arguments, const QByteArray& moreInput = {});
    Outcome finish(); // Keeps this process's event loop going meanwhile.
    Outcome run(const QStringList& arguments, const QByteArray& moreInput = {});
    QString path(const QString& name) const { return m_home.filePath(name); }

private:
    QStringList m_serverOptions;
    QTemporaryDir m_home;
};

// The backend in real time, with a quick worker, for a program in another process.
struct LiveServer {
    SystemClock clock;
    demo::Backend backend{clock, {.events = 0, .speed = 20, .hasLiveTraffic = false}};
    FaultServer server{clock, backend};

    QString addFailed(const QString& type = harmlessType, Duration age = 4min);
    void forgetLogins() { backend.accounts.named(demo::adminName).logins.clear(); }
};

} // namespace outbox::testing
