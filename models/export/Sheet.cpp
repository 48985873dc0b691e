#include "models/export/Sheet.h"

#include <span>

namespace outbox {

Sheet Sheet::of(RowSet rows, Privacy privacy) {
    if (privacy == Privacy::Masked)
        rows.table = maskedTable(*rows.table, rows.rows);
    const Schema& schema = rows.table->schema();
    const qsizetype count = std::ssize(rows.rows);
    std::vector<Column> columns;
    for (const outbox::Column& column : schema.serverColumns())
        columns.push_back({column.name, column.kind});
    return {columns, count, [set = std::make_shared<const RowSet>(std::move(rows))](qsizetype index) {
                return set->table->cells(set->rows[index]);
            }};
}

Sheet Sheet::of(std::vector<Column> columns, std::vector<Cells> rows) {
    const qsizetype count = std::ssize(rows);
    return {
        std::move(columns), count,
        [all = std::make_shared<const std::vector<Cells>>(std::move(rows))](qsizetype index) { return (*all)[index]; }};
}

} // namespace outbox
