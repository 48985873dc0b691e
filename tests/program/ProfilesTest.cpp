#include "models/domain/Log.h"
#include "models/workspace/LogFile.h"
#include "tests/program/Screen.h"
#include "tests/support/TestRunner.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QTest>

namespace outbox::testing {

class ProfilesTest : public QObject {
    Q_OBJECT

    static ProfileStore storeOf(const Screen& screen) { return ProfileStore(screen.folder.filePath(u"config"_s)); }

    static void addProfile(Office& office, Screen& screen) {
        must(storeOf(screen).save({u"test"_s, office.server.url(), demo::adminName}));
        screen.restart();
    }

private slots:
    void aProfileGoesToAColleagueWithoutItsUsername() {
        Office office;
        Screen mine(office);
        addProfile(office, mine);
        mine.choose(u"More"_s, {u"Export this profile"_s});
        mine.chooseFile(mine.folder.filePath(u"shared"_s));

        Screen theirs(office);
        theirs.choose(u"More"_s, {u"Import a profile"_s});
        theirs.chooseFile(mine.folder.filePath(u"shared.json"_s));
        theirs.click(u"Save"_s);
        const Profile imported = storeOf(theirs).named(u"test"_s).value();
        QVERIFY(imported.server == office.server.url() && imported.username.isEmpty() && imported.isProduction);
    }

    void forgettingKeepsTheRecordsAndDeletingDropsTheSignIn() {
        Office office;
        office.addFailed();
        Screen screen(office);
        addProfile(office, screen);
        screen.signIn();
        screen.choose({}, {u"Switch server"_s});
        const QDir files(Workspace::serverFolder(screen.folder.filePath(u"data"_s), office.server.url()));
        QVERIFY(files.exists(u"mirror.sqlite"_s));

        screen.choose(u"More"_s, {u"Forget this server"_s});
        screen.click(u"Forget this server"_s);
        QVERIFY(!files.exists(u"mirror.sqlite"_s) && files.exists(u"records.sqlite"_s));

        QVERIFY(!screen.keychain.secrets.values().join().isEmpty());
        screen.choose(u"More"_s, {u"Delete this profile"_s});
        screen.click(u"Delete profile"_s);
        SHOWS(u"No servers yet");
        QVERIFY(screen.keychain.secrets.values().join().isEmpty());
    }

    void theLogRotatesAndDiagnosticsHoldItsMaskedEnd() {
        Office office;
        Screen screen(office);
        const QDir log(screen.folder.filePath(u"log"_s));
        logInto(log.path());
        for (int line = 0; line < 2500; ++line)
            qCInfo(retryLog) << QString(1000, u'x') << "kim@example.com" << line;
        screen.choose({}, {u"Copy diagnostics"_s});
        logInto({});

        QCOMPARE(log.entryList(QDir::Files), (QStringList{u"console.log"_s, u"console.log.1"_s}));
        QCOMPARE_LT(QFileInfo(log, u"console.log.1"_s).size(), 1'100'000);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.contains(u"[email] 2499") && !copied.contains(u"kim@"));
    }
};

OUTBOX_TEST(ProfilesTest)

} // namespace outbox::testing

#include "ProfilesTest.moc"
