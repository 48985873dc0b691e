#include "models/api/Session.h"
#include "tests/support/Office.h"
#include "tests/support/TestRunner.h"

#include <QTest>

namespace outbox::testing {

using Mishap = std::function<void(const Call&)>;

// Counts the POSTs that reach the server, and compares the state shown with what the server did.
class RetryTest : public QObject {
    Q_OBJECT

    static void onRetry(Office& office, const Mishap& mishap) {
        office.server.hook = [mishap](const Call& call) { call.isRetry() ? mishap(call) : call.pass(); };
    }

    static Mishap reshaped(const std::function<QByteArray(QByteArray)>& reshape) {
        return [reshape](const Call& call) { call.reply({200, reshape(call.commit().body)}); };
    }

    static Mishap answered(int status, bool commits) {
        return [=](const Call& call) {
            if (commits)
                call.commit();
            status == 0 ? call.hangUp() : call.reply({status, "<html>gateway</html>"});
        };
    }

private slots:
    void sendsAtMostOnce_data() {
        QTest::addColumn<bool>("withTls");
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<CommandState>("atOnce");
        QTest::addColumn<CommandState>("settled");
        using enum CommandState;
        for (const bool tls : {false, true}) {
            const auto row = [tls](const char* name, const Mishap& mishap, CommandState atOnce, CommandState settled) {
                QTest::addRow("%s, %s", name, tls ? "TLS" : "HTTP") << tls << mishap << atOnce << settled;
            };
            row("no fault", &Call::pass, Accepted, Accepted);
            row("closed after the commit", answered(0, true), Accepted, Accepted);
            row("closed before the commit", answered(0, false), Unknown, NotApplied);
            row("502", answered(502, false), Unknown, NotApplied);
            row("503", answered(503, false), Unknown, NotApplied);
            row("504 after the commit", answered(504, true), Accepted, Accepted);
            row("redirect", answered(302, false), Unknown, NotApplied);
            row("401", answered(401, false), Refused, Refused);
            row("409", answered(409, false), Refused, Refused);
            row("429", answered(429, false), Refused, Refused);
            row(
                "rolled back",
                [](const Call& call) { call.reply(demo::Response::error(500, "AUDIT_LOG_WRITE_FAILED")); }, Refused,
                Refused);
            row(
                "cut body", [](const Call& call) { call.replyCut(call.commit()); }, Accepted, Accepted);
            row("empty object", reshaped([](const QByteArray&) { return "{}"; }), Accepted, Accepted);
            row(
                "empty object, no commit",
                [](const Call& call) {
                    call.reply({200, "{}"});
                },
                Unknown, NotApplied);
            row("wrapped", reshaped([](const QByteArray& body) { return QByteArray("{\"data\":" + body + '}'); }),
                Accepted, Accepted);
            row(
                "another event, no commit",
                [](const Call& call) { call.reply(demo::Response::json(demo::Event{u"other"_s}.toJson())); }, Unknown,
                NotApplied);
            row("no reply", &Call::hold, Unknown, NotApplied);
        }
    }

    void sendsAtMostOnce() {
        QFETCH(bool, withTls);
        QFETCH(Mishap, mishap);
        QFETCH(CommandState, atOnce);
        QFETCH(CommandState, settled);
        Office office(emptyBackend, withTls);
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        onRetry(office, mishap);

        desk.runToStop(desk.plan());
        const Command& command = desk.journal().commands().at(0);
        QCOMPARE(command.state, atOnce);
        QCOMPARE(command.proof == Proof::Reply, QByteArray(QTest::currentDataTag()).startsWith("no fault"));

        desk->recovery().startWatching();
        office.clock.advance(4min);
        QCOMPARE(office.server.posts(), 1);
        QCOMPARE(command.state, settled);
        QCOMPARE(office.backend.ledger.audit.all().size(), settled == CommandState::Accepted ? 1U : 0U);
        QCOMPARE(command.outcome == Outcome::Done, settled == CommandState::Accepted);
    }

    void twoConfirmationsOfOneFailureSendOnce() {
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        const RunPlan plan = desk.plan();
        for (int click = 0; click < 2; ++click)
            desk->recovery().confirm(plan, *Reason::parse(u"Fixed"_s), {});
        office.clock.advance(1min);
        QCOMPARE(desk.journal().runs().size(), 2U);
        QCOMPARE(office.server.posts(), 1);
    }

    void restartWhileSending_data() {
        QTest::addColumn<bool>("commits");
        QTest::newRow("committed") << true;
        QTest::newRow("never committed") << false;
    }

    void restartWhileSending() {
        QFETCH(bool, commits);
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        onRetry(office, [commits](const Call& call) {
            if (commits)
                call.commit();
            call.hold();
        });
        desk.startRun(desk.plan());
        QVERIFY(office.clock.advanceUntil([&] { return office.server.posts() == 1; }));
        QVERIFY(desk.restart());
        QCOMPARE(desk.journal().commands().at(0).state, CommandState::Unknown);
        desk->recovery().startWatching();
        office.clock.advance(110s);
        QCOMPARE(desk.journal().commands().at(0).state, commits ? CommandState::Accepted : CommandState::Unknown);
        office.clock.advance(30s);
        QCOMPARE(desk.journal().commands().at(0).state, commits ? CommandState::Accepted : CommandState::NotApplied);
        QCOMPARE(office.server.posts(), 1);
    }

    void unknownLocksTheEventAndALateCommitStillCounts() {
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        std::optional<Call> late;
        onRetry(office, [&late](const Call& call) { late.emplace(call).reply({504, {}}); });
        desk.runToStop(desk.plan());
        QCOMPARE(desk.runToStop(desk.plan()).items.at(0).skip->cause, Skip::Cause::Locked);
        desk->start();
        office.clock.advance(3min);
        QCOMPARE(desk.journal().commands().at(0).state, CommandState::NotApplied);
        late->commit();
        office.clock.advance(30s);
        QCOMPARE(desk.journal().commands().at(0).state, CommandState::Accepted);
        QCOMPARE(office.server.posts(), 1);
    }

    void aRequestDelayedPastAWholeCycleIsFlagged() {
        Office office;
        demo::Event& event = office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        std::optional<Call> late;
        onRetry(office, [&late](const Call& call) { late.emplace(call).reply({504, {}}); });
        desk.runToStop(desk.plan());
        desk->start();
        office.startOutage(demo::Handler::Database);
        office.retryAsColleague(event);
        office.clock.advance(5min);
        QCOMPARE(desk.journal().commands().at(0).retriedBy, u"oncall"_s);
        late->commit();
        office.clock.advance(30s);
        QVERIFY(desk.journal().commands().at(0).hitOtherFailure);
    }

    void aReplacedRequestIdIsMatchedByAccount() {
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        onRetry(office, [](Call call) {
            call.request.headers["x-request-id"] = "gateway-1";
            call.commit();
            call.hangUp();
        });
        desk.runToStop(desk.plan());
        QCOMPARE(desk.journal().commands().at(0).proof, Proof::SameAccount);
    }

    void aColleaguesRetryIsNamedAndNothingIsSent() {
        Office office;
        demo::Event& event = office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        const RunPlan plan = desk.plan();
        office.startOutage(demo::Handler::Database);
        office.retryAsColleague(event);
        office.clock.advance(5min);
        QCOMPARE(event.status, u"FAILED"_s);
        QCOMPARE(desk.runToStop(plan).items.at(0).skip->detail, u"oncall"_s);
        QCOMPARE(office.server.posts(), 0);
    }

    void withoutTheAuditLogOnlyAPersonClosesIt() {
        Office office;
        office.backend.accounts.named(demo::adminName).mayReadAudit = false;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        onRetry(office, answered(502, false));
        desk.runToStop(desk.plan());
        desk->recovery().startWatching();
        office.clock.advance(5min);
        const Command& command = desk.journal().commands().at(0);
        QCOMPARE(command.state, CommandState::Unknown);
        desk->recovery().closeAsUnresolved(command.requestId);
        QCOMPARE(command.state, CommandState::Unresolved);
    }

    void waitingLetsAnUnknownSettleAfterARestart() {
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        onRetry(office, answered(502, false));
        desk.runToStop(desk.plan());
        QVERIFY(desk.restart());
        const Duration began = office.clock.elapsed();
        office.await(desk->recovery().untilSettled());
        QCOMPARE_GE(office.clock.elapsed() - began, 2min);
        QCOMPARE(desk.journal().commands().at(0).state, CommandState::NotApplied);
        QCOMPARE(office.server.posts(), 1);
    }

    void aSuccessKnownOnlyByThePurgeSaysSo() {
        Office office;
        office.addFailed();
        Desk desk(office);
        QVERIFY(desk.refresh());
        desk.runToStop(desk.plan());
        desk.quit();
        office.clock.advance(1min);
        office.backend.ledger.purgeSuccesses(office.clock.now());
        QVERIFY(desk.restart());
        office.await(desk->recovery().catchUp());
        QVERIFY(desk.restart());
        QCOMPARE(desk.journal().commands().at(0).outcome, Outcome::Done);
        QVERIFY(desk.journal().commands().at(0).explanation().contains(u"inferred"));
    }

    void outcomeJoinsTheDeliveries_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("minutesOld");
        QTest::addColumn<Outcome>("outcome");
        QTest::newRow("email in time") << emailType << 4 << Outcome::Delivered;
        QTest::newRow("stale email") << emailType << 40 << Outcome::NothingSent;
        QTest::newRow("push in quiet hours") << pushType << 4 << Outcome::NoDeliveryRecorded;
        QTest::newRow("no handler") << u"PLACE_OPERATING_NOTICE_CREATED"_s << 4 << Outcome::FailedAgain;
    }

    void outcomeJoinsTheDeliveries() {
        QFETCH(QString, type);
        QFETCH(int, minutesOld);
        Office office;
        office.addFailed(type, minutesOld * 1min).isInQuietHours = true;
        Desk desk(office);
        QVERIFY(desk.refresh());
        desk.runToStop(desk.plan(), {Verdict::TooLate, Verdict::WillFailAgain});
        desk->recovery().startWatching();
        office.clock.advance(4min);
        QTEST(desk.journal().commands().at(0).outcome, "outcome");
    }

    void reasonIsCountedAsTheServerCounts() {
        QVERIFY(Reason::parse(u"😀"_s.repeated(250)));
        QVERIFY(!Reason::parse(u"😀"_s.repeated(250) + u' '));
        QVERIFY(!Reason::parse(u" \n\u3000"_s));
    }
};

OUTBOX_TEST(RetryTest)

} // namespace outbox::testing

#include "RetryTest.moc"
