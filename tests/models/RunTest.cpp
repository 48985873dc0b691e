#include "tests/support/Office.h"
#include "tests/support/TestRunner.h"

#include <QTest>

namespace outbox::testing {

class RunTest : public QObject {
    Q_OBJECT

    static void addMany(Office& office, int count, const QString& type = harmlessType, Duration age = 4min) {
        for (int index = 0; index < count; ++index)
            office.addFailed(type, age + index * 10ms);
    }

private slots:
    void retriesEachOnceWithTheReasonAndNeverFloodsTheWorker() {
        Office office;
        addMany(office, 150);
        Desk desk(office);
        QVERIFY(desk.refresh());
        qsizetype longestQueue = 0;
        office.server.hook = [&](const Call& call) {
            call.pass();
            longestQueue = std::max<qsizetype>(
                longestQueue, std::ranges::count(office.backend.ledger.events.all(), u"RETRY"_s, &demo::Event::status));
        };
        const Run& run = desk.runToStop(desk.plan());
        desk->recovery().startWatching();
        office.clock.advance(20s);
        QCOMPARE(run.count(ItemResult::Done), 150);
        QCOMPARE(office.server.posts(), 150);
        QCOMPARE_LE(longestQueue, 20);
        QCOMPARE(std::ranges::count(office.backend.ledger.audit.all(), run.reason, &demo::AuditRow::reason), 150);
    }

    void aFailedTrialHoldsBackOnlyItsGroup() {
        Office office;
        addMany(office, 30);
        addMany(office, 30, deleteType);
        office.startOutage(demo::Handler::Storage);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const Run& run = desk.runToStop(desk.plan());
        QCOMPARE(run.state, RunState::Paused);
        QCOMPARE(run.pauseCause, PauseCause::TrialFailed);
        QCOMPARE(office.server.posts(), 33);

        office.backend.worker.outages.clear();
        desk->recovery().resume(run.id);
        office.await(desk->recovery().untilStopped(run.id));
        QCOMPARE(run.state, RunState::Finished);
        QCOMPARE(office.server.posts(), 60);
    }

    void pushesWithNoDeliveryAreInconclusiveAfterSix() {
        Office office;
        for (int index = 0; index < 12; ++index)
            office.addFailed(pushType).isInQuietHours = true;
        Desk desk(office);
        QVERIFY(desk.refresh());
        const Run& run = desk.runToStop(desk.plan());
        QCOMPARE(run.pauseCause, PauseCause::Inconclusive);
        QCOMPARE(office.server.posts(), 6);
    }

    void pausesWhenFailuresReturn() {
        Office office;
        addMany(office, 300);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const Run& run = desk.startRun(desk.plan());
        QVERIFY(office.clock.advanceUntil([&] { return office.server.posts() >= 60; }));
        office.startOutage(demo::Handler::Database);
        office.await(desk->recovery().untilStopped(run.id));
        QCOMPARE(run.pauseCause, PauseCause::FailuresReturned);
        QCOMPARE_LE(office.server.posts(), 110);
    }

    void pausesWhenThePermissionGoes() {
        Office office;
        addMany(office, 60);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const Run& run = desk.startRun(desk.plan());
        QVERIFY(office.clock.advanceUntil([&] { return office.server.posts() >= 10; }));
        office.backend.accounts.named(demo::adminName).mayRecover = false;
        office.await(desk->recovery().untilStopped(run.id));
        QCOMPARE(run.state, RunState::Paused);
        QVERIFY(run.problem->isPermissionDenied());
    }

    void adviceLeavesOutWhatWouldHarm() {
        Office office;
        office.addFailed(emailType, 11min);
        office.addFailed(emailType, 6min, 77);
        office.backend.worker.replay(office.backend.ledger.addEvent(emailType, office.clock.now() - 1min, 77),
                                     office.clock.now());
        office.addFailed(u"PLACE_OPERATING_NOTICE_CREATED"_s);
        office.addFailed(deleteType).lastError = u"PROCESSING timeout 이후 재처리 대상으로 복구"_s;
        office.backend.ledger.deliveriesByDevice[office.addFailed(pushType).id + u'0']->status = u"SUCCEEDED"_s;
        const demo::Event& fine = office.addFailed(emailType);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const RunPlan plan = desk.plan();
        const std::map<Verdict, int> expected{{Verdict::TooLate, 1},
                                              {Verdict::Superseded, 1},
                                              {Verdict::WillFailAgain, 1},
                                              {Verdict::MayHaveHappened, 1},
                                              {Verdict::AlreadyDelivered, 1}};
        QCOMPARE(plan.summary({}).objections, expected);
        desk.runToStop(plan);
        QCOMPARE(office.server.postsByEvent.keys(), QStringList{fine.id});
    }

    void adviceIsCheckedAgainBeforeTheSend() {
        Office office;
        office.addFailed(emailType, 9min);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const RunPlan plan = desk.plan();
        QCOMPARE(plan.summary({}).included, 1);
        office.clock.advance(2min);
        QCOMPARE(desk.runToStop(plan).items.at(0).skip->verdict, Verdict::TooLate);
        QCOMPARE(office.server.posts(), 0);
    }

    void afterARestartTheRunWaitsForAPerson() {
        Office office;
        addMany(office, 80);
        Desk desk(office);
        QVERIFY(desk.refresh());
        const QString id = desk.startRun(desk.plan()).id;
        QVERIFY(office.clock.advanceUntil([&] { return office.server.posts() >= 20; }));
        QVERIFY(desk.restart());
        const int sent = office.server.posts();
        desk->start();
        office.clock.advance(5min);
        QCOMPARE(desk.journal().run(id)->pauseCause, PauseCause::Restart);
        QCOMPARE(office.server.posts(), sent);
        desk->recovery().resume(id);
        office.clock.advance(3min);
        const Run& run = *desk.journal().run(id);
        // The restart may have come between a command's entry in the journal and its POST.
        QCOMPARE(run.count(ItemResult::Done) + run.count(ItemResult::NotApplied), 80);
        QCOMPARE_LE(run.count(ItemResult::NotApplied), 1);
        QCOMPARE(office.server.posts(), run.count(ItemResult::Done));
    }

    void threeConsolesShareTheEventsAndTheGateway() {
        Office office;
        addMany(office, 200);
        office.backend.accounts.named(u"analyst"_s).mayRecover = true;
        Desk first(office);
        Desk second(office, u"oncall"_s);
        Desk third(office, u"analyst"_s);
        std::vector<std::pair<Desk*, RunPlan>> plans;
        for (Desk* desk : {&first, &second, &third}) {
            QVERIFY(desk->refresh());
            plans.emplace_back(desk, desk->plan());
            (*desk)->start();
        }
        office.setLatency(30ms);
        std::vector<const Run*> runs;
        runs.reserve(plans.size());
        for (const auto& [desk, plan] : plans)
            runs.push_back(&desk->startRun(plan));
        office.clock.advance(8min);
        for (const Run* run : runs)
            QVERIFY2(run->state == RunState::Finished, qPrintable(run->pauseExplanation()));
        QCOMPARE(office.backend.ledger.audit.all().size(), 200U);
    }
};

OUTBOX_TEST(RunTest)

} // namespace outbox::testing

#include "RunTest.moc"
