#include "models/store/Mirror.h"
#include "tests/bench/Stage.h"
#include "ui/lists/ListBrowser.h"

#include <QHeaderView>

namespace outbox::bench {
namespace {

void measureStalls(Stage& stage, const QString& size) {
    ListBrowser& browser = *stage.window().findChild<ListBrowser*>();
    RowGrid& grid = browser.grid();
    const Timing load = timingOf([] {}, [&] { return stage.isLoaded(); });
    const double repaint = medianOf(15, [&] { return millisecondsOf([&] { grid.viewport()->repaint(); }); });
    report("start to every row and chart"_L1 + size, load.took, "ms");
    report("a plain repaint"_L1 + size, repaint, "ms");
    const auto reportStall = [&](const char* name, double stall) {
        report(u"longest stall: %1%2 (%3 ms)"_s.arg(QLatin1StringView(name), size).arg(stall, 0, 'f', 1),
               stall / repaint, "repaints");
    };
    reportStall("load", load.longestStall);

    const auto isAnswered = [&] { return !grid.isAnswering(); };
    const auto measure = [&](const char* name, const std::function<void()>& input) {
        reportStall(name, timingOf(input, isAnswered).longestStall);
    };
    measure("filter", [&] { browser.showQuery(u"status:FAILED timed"_s); });
    measure("clearing the filter", [&] { browser.showQuery(u"status:FAILED"_s); });
    measure("sort", [&] { grid.horizontalHeader()->setSortIndicator(11, Qt::AscendingOrder); });
    measure("select all", [&] { grid.selectAll(); });

    const int rows = grid.model()->rowCount();
    const Observation oneMore{
        {toCells(OutboxEvent{.eventId = u"new"_s, .status = u"FAILED"_s, .createdAt = stage.generatedAt})}};
    reportStall("refresh",
                timingOf([&] { stage.window().workspace()->mirror().apply(List::Outbox, oneMore); },
                         [&, seen = false]() mutable { return seen = seen || grid.model()->rowCount() > rows; })
                    .longestStall);
}

} // namespace

void benchWindow() {
    std::vector<double> starts;
    for (const int count : sizes()) {
        Stage stage(count);
        const QString size = u", %L1 rows"_s.arg(count);
        report("start to first rows"_L1 + size, starts.emplace_back(medianOf(9, [&] { return stage.start(); })), "ms");
        measureStalls(stage, size);
    }
    report(u"the last start over the first"_s, starts.back() / starts.front(), "x");
}

} // namespace outbox::bench
