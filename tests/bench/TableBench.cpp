#include "tests/bench/Bench.h"
#include "tests/support/Footprint.h"
#include "ui/rows/RowGrid.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace outbox::bench {
namespace {

// The stock way: a QString for each of the same cells, behind QSortFilterProxyModel.
class StringRows final : public QAbstractTableModel {
public:
    explicit StringRows(const Table& table) : m_rows(table.size()) {
        const Zone zone = Zone::seoul();
        for (size_t row = 0; const RowRef ref : table.everyRow()) {
            for (size_t column = 0; column < columns; ++column)
                m_rows[row][column] = cellText(table, ref, looksOf(table.schema())[column], zone);
            ++row;
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex&) const override { return columns; }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? m_rows[index.row()][index.column()] : QVariant();
    }

private:
    static constexpr int columns = 12;
    std::vector<std::array<QString, columns>> m_rows;
};

void showGrid(Grid& grid) {
    grid.resize(1100, 600);
    grid.show();
    QCoreApplication::processEvents();
}

// One repaint for either side: the one that the input causes.
double timeToRepaint(Grid& grid, const std::function<void()>& input, const std::function<bool()>& isAnswered) {
    workerPool()->waitForDone();
    QCoreApplication::processEvents();
    return millisecondsOf([&] {
        input();
        waitUntil(isAnswered);
        grid.viewport()->update();
        QCoreApplication::processEvents();
    });
}

void compareTables(int count) {
    SystemClock clock;
    TaskScope scope(clock);
    const qint64 emptyHeap = testing::heapBytes();
    const TablePtr table = Table::of(failedRows(count, clock.now()));
    RowGrid ours(OutboxEvent::schema(), Zone::seoul(), scope);
    const auto answer = [&](const std::function<void()>& input) {
        return timeToRepaint(ours, input, [&] { return !ours.isAnswering(); });
    };
    answer([&] { ours.ask(table, {}, nullptr); });
    const qint64 ourHeap = testing::heapBytes();
    StringRows strings(*table);
    QSortFilterProxyModel proxy;
    proxy.setSourceModel(&strings);
    proxy.setFilterKeyColumn(-1);
    proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
    Grid stock(u"stock"_s);
    stock.setModel(&proxy);
    const QString size = u", %L1 rows"_s.arg(count);
    report("memory"_L1 + size, static_cast<double>(ourHeap - emptyHeap) / 1e6,
           static_cast<double>(testing::heapBytes() - ourHeap) / 1e6, "MB");
    for (int column = 0; column < proxy.columnCount(); ++column)
        stock.setColumnHidden(column, ours.isColumnHidden(column));
    showGrid(ours);
    showGrid(stock);
    const auto stockAnswer = [&](const std::function<void()>& input) {
        return timeToRepaint(stock, input, [] { return true; });
    };

    for (const QString& word : {u"7f3a"_s, u"timed"_s}) {
        const double time = medianOf(9, [&] {
            answer([&] { ours.ask(table, {}, nullptr); });
            return answer([&] { ours.ask(table, {{{Field::Words, {word}}}}, nullptr); });
        });
        report(u"filter \"%1\""_s.arg(word) + size, time, stockAnswer([&] { proxy.setFilterFixedString(word); }));
        if (proxy.rowCount() != ours.model()->rowCount())
            qFatal("The two filters disagree.");
        proxy.setSourceModel(nullptr);
        proxy.setFilterFixedString({});
        proxy.setSourceModel(&strings);
        QCoreApplication::processEvents();
    }
    answer([&] { ours.ask(table, {}, nullptr); });
    for (int column = 0; count >= 1'000'000 && column < proxy.columnCount(); ++column) {
        const double time = medianOf(3, [&] {
            answer([&] { ours.horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder); });
            return answer([&] { ours.horizontalHeader()->setSortIndicator(column, Qt::AscendingOrder); });
        });
        proxy.sort(-1);
        report("sort by "_L1 + looksOf(table->schema())[column].title() + size, time,
               stockAnswer([&] { proxy.sort(column); }));
    }
}

} // namespace

void benchTable() {
    for (const int count : sizes())
        compareTables(count);
}

} // namespace outbox::bench
