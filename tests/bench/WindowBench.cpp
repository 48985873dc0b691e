#include "app/demo/DemoServer.h"
#include "models/analysis/FailureBoard.h"
#include "models/store/FailureHistory.h"
#include "models/sync/Sync.h"
#include "tests/bench/Bench.h"
#include "tests/support/Office.h"
#include "ui/lists/TablePage.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/WorkspaceView.h"

#include <QHeaderView>

namespace outbox::bench {
namespace {

const Instant generatedAt = SystemClock().now();
int rowsOnServer = 0;

// The longest time between two turns of the GUI thread's event loop.
double longestStall(const std::function<void()>& input, const std::function<bool()>& isDone) {
    double longest = 0;
    QElapsedTimer sinceTurn;
    QTimer turn;
    turn.setTimerType(Qt::PreciseTimer);
    int quietTurns = 0;
    QObject::connect(&turn, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(sinceTurn.nsecsElapsed()) / 1e6);
        sinceTurn.start();
        quietTurns = isDone() ? quietTurns + 1 : 0;
    });
    turn.start(1ms);
    sinceTurn.start();
    input();
    waitUntil([&] { return quietTurns > 400; });
    return longest;
}

template <typename T>
void finish(Task<T> task) {
    bool isDone = false;
    whenDone(std::move(task), qApp, [&isDone](const auto&...) { isDone = true; });
    waitUntil([&isDone] { return isDone; });
}

// Stores the server's rows as a first load would have, without its minutes of requests.
void storeRows(const Desktop& desktop, const Profile& profile, int count) {
    Workspace workspace(desktop.clock, desktop.secrets, profile, WorkspaceMode::Normal, desktop.dataFolder);
    finish(workspace.open());
    finish(workspace.session().signIn(profile.username, demo::password));
    Observation all;
    for (const OutboxEvent& event : failedRows(count, generatedAt))
        all.rows.push_back(toCells(event));
    finish(workspace.mirror().apply(List::Outbox, std::move(all)));
    finish(workspace.history().settle());
    finish(workspace.sync().refresh());
    finish(workspace.mirror().markRefreshed(List::Outbox, generatedAt));
    Preferences{.pages = {{u"place"_s, static_cast<int>(WorkspaceView::Place::Outbox)}}}.write(desktop.settingsFile);
}

void measureStalls(MainWindow& window, const QString& size) {
    Workspace& workspace = *window.workspace();
    ListBrowser& browser = *window.findChild<ListBrowser*>();
    RowGrid& grid = browser.grid();
    const auto isAnswered = [&] { return !grid.isAnswering(); };
    std::vector<std::pair<QString, double>> stalls;
    stalls.emplace_back(
        u"load"_s,
        longestStall([] {},
                     [&] { return workspace.history().isLoaded() && workspace.service<FailureBoard>().isWhole(); }));
    const double repaint = medianOf(15, [&] { return millisecondsOf([&] { grid.viewport()->repaint(); }); });
    stalls.emplace_back(u"filter"_s, longestStall([&] { browser.showQuery(u"status:FAILED timed"_s); }, isAnswered));
    stalls.emplace_back(u"clearing the filter"_s,
                        longestStall([&] { browser.showQuery(u"status:FAILED"_s); }, isAnswered));
    stalls.emplace_back(
        u"sort"_s,
        longestStall([&] { grid.horizontalHeader()->setSortIndicator(11, Qt::AscendingOrder); }, isAnswered));
    stalls.emplace_back(u"select all"_s, longestStall([&] { grid.selectAll(); }, isAnswered));
    const int rows = grid.model()->rowCount();
    const Observation oneMore{
        {toCells(OutboxEvent{.eventId = u"new"_s, .status = u"FAILED"_s, .createdAt = generatedAt})}};
    stalls.emplace_back(u"refresh"_s, longestStall([&] { workspace.mirror().apply(List::Outbox, oneMore); },
                                                   [&, seen = false]() mutable {
                                                       return seen = seen || grid.model()->rowCount() > rows;
                                                   }));
    report("a plain repaint"_L1 + size, repaint, "ms");
    for (const auto& [name, stall] : stalls)
        report(u"longest stall: %1%2 (%3 ms)"_s.arg(name, size).arg(stall, 0, 'f', 1), stall / repaint, "repaints");
    for (const auto& [name, place] : {std::pair(u"Overview"_s, WorkspaceView::Place::Overview),
                                      {u"Failures"_s, WorkspaceView::Place::Failures},
                                      {u"Incidents"_s, WorkspaceView::Place::Incidents}})
        report(u"longest stall: first opening of %1%2"_s.arg(name, size),
               longestStall([&, place = place] { window.view()->go(place); }, [] { return true; }), "ms");
    window.view()->go(WorkspaceView::Place::Outbox);
}

double measureWindow(int count) {
    rowsOnServer = count;
    const demo::DemoServer server({.events = 0, .hasLiveTraffic = false, .addRows = [](demo::Ledger& ledger, Instant) {
                                       addFailedRows(ledger, generatedAt, rowsOnServer);
                                   }});
    server.waitUntilServing();
    SystemClock clock;
    testing::MemorySecrets secrets;
    const QTemporaryDir folder;
    const Desktop desktop{clock, secrets, ProfileStore(folder.path()), folder.path(),
                          folder.filePath(u"settings.ini"_s)};
    storeRows(desktop, *server.profile(), count);

    std::optional<MainWindow> window;
    const double start = medianOf(5, [&] {
        window.reset();
        workerPool()->waitForDone();
        return millisecondsOf([&] {
            window.emplace(desktop).openProfile(*server.profile(), WorkspaceMode::Normal);
            window->resize(1340, 720);
            window->show();
            waitUntil([&] { return window->view() && !window->findChild<RowGrid*>()->view().rows.empty(); });
            window->findChild<RowGrid*>()->viewport()->repaint();
        });
    });
    const QString size = u", %L1 rows"_s.arg(count);
    report("start to first rows"_L1 + size, start, "ms");
    measureStalls(*window, size);
    return start;
}

} // namespace

void benchWindow() {
    const double small = measureWindow(1000);
    measureWindow(100'000);
    report(u"start with 1,000,000 rows over start with 1,000"_s, measureWindow(1'000'000) / small, "x");
}

} // namespace outbox::bench
