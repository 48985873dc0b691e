#include "models/workspace/Connection.h"
#include "tests/support/Office.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QTest>

namespace outbox::testing {

// A real gnome-keyring on a session bus of its own.
class KeyringTest : public QObject {
    Q_OBJECT

    QProcess m_bus;
    QProcess m_keyring;

private slots:
    void initTestCase() {
        m_bus.start(u"dbus-daemon"_s, {u"--session"_s, u"--nofork"_s, u"--print-address"_s});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());
        m_keyring.start(u"gnome-keyring-daemon"_s, {u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s});
        m_keyring.write("keyring password");
        m_keyring.closeWriteChannel();
        const auto isServing = [] {
            QProcess ask;
            ask.start(
                u"dbus-send"_s,
                u"--session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames"_s.split(u' '));
            return ask.waitForFinished() && ask.readAll().contains("org.freedesktop.secrets");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isServing(), 30'000);
    }

    void cleanupTestCase() {
        for (QProcess* process : {&m_keyring, &m_bus}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void keepsEachRotationUntilSignOut() {
        Office office;
        const auto start = [&office](const std::function<void(Session&)>& use) {
            KeychainStore keychain;
            Connection connection(office.clock, keychain, {u"test"_s, office.server.url(), demo::adminName}, {});
            office.clock.addWorkProbe(&connection.scope(), [&connection] { return connection.scope().pendingWork(); });
            use(connection.session());
        };
        start([&](Session& session) {
            QVERIFY(office.await(session.signIn(demo::adminName, demo::password)));
            QVERIFY(session.isRemembered());
        });
        for (int restart = 0; restart < 2; ++restart)
            start([&](Session& session) { QVERIFY(office.await(session.resume(demo::adminName))); });
        start([&](Session& session) {
            QVERIFY(office.await(session.resume(demo::adminName)) && office.await(session.signOut()));
        });
        const int requests = office.server.requests;
        start([&](Session& session) {
            QCOMPARE(office.await(session.resume(demo::adminName)).error().kind, Problem::Kind::SignInNeeded);
        });
        QCOMPARE(office.server.requests, requests);
    }
};

OUTBOX_TEST(KeyringTest)

} // namespace outbox::testing

#include "KeyringTest.moc"
