#include "tests/support/Office.h"

#include "models/api/Session.h"
#include "models/store/Mirror.h"
#include "models/sync/Sync.h"
#include "tests/support/TestCertificate.h"

namespace outbox::testing {

Office::Office(demo::Options options, bool withTls)
    : backend(clock, options),
      server(clock, backend,
             withTls ? std::optional(TestCertificate::instance().serverConfiguration()) : std::nullopt) {
    clock.addWorkProbe(&server, [this] { return -server.held(); });
}

demo::Event& addFailedEvent(demo::Backend& backend, Instant now, const QString& type, Duration age, qint64 subject) {
    const auto outages = std::exchange(backend.worker.outages, {{demo::kindOf(type).handler, {}}});
    demo::Event& event =
        backend.ledger.addEvent(type, now - age, subject != 0 ? subject : 100'000 + backend.ledger.eventsById.size());
    backend.worker.replay(event, now);
    backend.worker.outages = outages;
    return event;
}

void Office::retryAsColleague(demo::Event& event) {
    backend.ledger.requeue(event, {.actorId = 2,
                                   .actor = u"oncall"_s,
                                   .reason = u"By hand"_s,
                                   .requestId = backend.ledger.newUuid(),
                                   .createdAt = clock.now()});
    backend.worker.enqueue(event);
}

void Office::setLatency(Duration latency) {
    server.hook = [this, latency](const Call& call) {
        call.hold();
        clock.callAfter(latency, &server, [call, response = call.commit()] { call.reply(response); });
    };
}

Desk::Desk(Office& office, const QString& username)
    : clock(office.clock), profile{u"test"_s, office.server.url(), username, false,
                                   office.server.url().isTls() ? TestCertificate::instance().caFile() : QString()},
      m_office(office) {
    must(restart());
}

Result<> Desk::restart() {
    quit();
    m_workspace = std::make_unique<Workspace>(clock, keychain, profile, WorkspaceMode::Normal, folder.path());
    m_office.clock.addWorkProbe(m_workspace.get(),
                                [workspace = m_workspace.get()] { return workspace->scope().pendingWork(); });
    Result<> step = m_office.await(m_workspace->open());
    if (step)
        step = m_office.await(m_workspace->session().resume(profile.username));
    if (!step && step.error().kind == Problem::Kind::SignInNeeded)
        step = m_office.await(m_workspace->session().signIn(profile.username, demo::password));
    return step.and_then([this] { return m_office.await(m_workspace->recovery().load()); });
}

Result<> Desk::refresh() {
    return m_office.await(m_workspace->sync().refresh()).or_else([](const Problem& problem) {
        qInfo() << problem.summary() << problem.details();
    });
}

RunPlan Desk::plan(const std::vector<demo::Event*>& events) {
    const TablePtr table = m_workspace->mirror().table(List::Outbox);
    RowRefs rows = events.empty() ? table->everyRow() : RowRefs();
    for (const demo::Event* event : events)
        rows.push_back(table->find({event->createdAt, event->id.toStdString()}).value());
    return m_office.await(m_workspace->recovery().plan(table, rows)).value();
}

const Run& Desk::startRun(const RunPlan& plan, const std::set<Verdict>& overridden) {
    return *journal().run(
        m_office
            .await(m_workspace->recovery().confirm(
                plan, *Reason::parse(u"원인 해결 \"확인\" %1"_s.arg(journal().runs().size())), overridden))
            .value());
}

const Run& Desk::runToStop(const RunPlan& plan, const std::set<Verdict>& overridden) {
    const Run& run = startRun(plan, overridden);
    m_office.await(m_workspace->recovery().untilStopped(run.id), 10h);
    return run;
}

} // namespace outbox::testing
