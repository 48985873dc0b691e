#include "models/store/Mirror.h"
#include "tests/bench/Stage.h"
#include "ui/lists/ListBrowser.h"

#include <QHeaderView>
#include <QUuid>

namespace outbox::bench {
namespace {

// Each figure of one start and the steps after it, in milliseconds.
using Figures = std::vector<std::pair<const char*, double>>;

Figures measureOnce(Stage& stage) {
    const double start = stage.start();
    ListBrowser& browser = *stage.window().findChild<ListBrowser*>();
    RowGrid& grid = browser.grid();
    const Timing load = timingOf([] {}, [&] { return stage.isLoaded(); });
    Figures figures{
        {"start to first rows", start},
        {"start to every row and group", start + load.took},
        {"a plain repaint", medianOf(15, [&] { return millisecondsOf([&] { grid.viewport()->repaint(); }); })},
        {"longest stall: load", load.longestStall}};

    const auto measure = [&](const char* name, const std::function<void()>& input) {
        figures.emplace_back(name, timingOf(input, [&] { return !grid.isAnswering(); }).longestStall);
    };
    measure("longest stall: filter", [&] { browser.showQuery(u"status:FAILED timed"_s); });
    measure("longest stall: clearing the filter", [&] { browser.showQuery(u"status:FAILED"_s); });
    measure("longest stall: sort", [&] { grid.horizontalHeader()->setSortIndicator(11, Qt::AscendingOrder); });
    measure("longest stall: select all", [&] { grid.selectAll(); });

    const TablePtr before = grid.view().table;
    Mirror& mirror = stage.window().workspace()->mirror();
    Observation change{{before->cells({})}, std::nullopt, stage.window().workspace()->clock().elapsed()};
    change.rows.front()[OutboxEvent::LastError] = toCell(QUuid::createUuid().toString());
    figures.emplace_back("longest stall: refresh", timingOf([&] { mirror.apply(List::Outbox, change); },
                                                            [&] { return grid.view().table != before; })
                                                       .longestStall);
    return figures;
}

} // namespace

void benchWindow() {
    constexpr size_t repaintFigure = 2;
    std::vector<double> starts;
    for (const int count : sizes()) {
        Stage stage([count, now = SystemClock().now()](demo::Ledger& ledger) { addFailedRows(ledger, now, count); });
        std::array<Figures, 7> rounds;
        std::ranges::generate(rounds, [&] { return measureOnce(stage); });
        const auto median = [&](size_t figure) {
            return medianOf(std::ssize(rounds), [&, round = 0]() mutable { return rounds[round++][figure].second; });
        };
        for (size_t figure = 0; figure < rounds.front().size(); ++figure) {
            const QString name = u"%1, %L2 rows"_s.arg(QLatin1StringView(rounds.front()[figure].first)).arg(count);
            if (figure <= repaintFigure)
                report(name, median(figure), "ms");
            else
                report(u"%1 (%2 ms)"_s.arg(name).arg(median(figure), 0, 'f', 1), median(figure) / median(repaintFigure),
                       "repaints");
        }
        starts.push_back(median(0));
    }
    report(u"the last start over the first"_s, starts.back() / starts.front(), "x");
}

} // namespace outbox::bench
