#include "models/store/RowTable.h"

#include <QScopeGuard>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

namespace outbox {
namespace {

// The pattern once for each column, with @ standing for its name.
std::string forEachColumn(const Schema& schema, const QString& pattern) {
    QStringList parts;
    for (const Column& column : schema.columns)
        parts.append(QString(pattern).replace(u'@', column.name));
    return parts.join(", "_L1).toStdString();
}

std::string columnName(const Schema& schema, int column) {
    return QString(schema.columns[column].name).toStdString();
}

void requireSound(bool isSound) {
    if (!isSound)
        throw SQLite::Exception("a stored row is damaged", SQLITE_CORRUPT);
}

void addStoredCell(ChunkBuilder& builder, int index, const Column& column, sqlite3_value* value) {
    if (sqlite3_value_type(value) == SQLITE_NULL) {
        requireSound(column.nullable);
        builder.addNull(index);
    } else if (column.kind == ColumnKind::Text) {
        const auto* text = static_cast<const char*>(sqlite3_value_blob(value));
        builder.addText(index, {text, static_cast<size_t>(sqlite3_value_bytes(value))});
    } else {
        const qint64 number = sqlite3_value_int64(value);
        requireSound(column.kind == ColumnKind::Time ? TimeRange{}.contains(Instant{Duration{number}})
                                                     : number != NumberColumn::null);
        builder.addNumber(index, number);
    }
}

void bindCell(SQLite::Statement& statement, int position, const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell))
        statement.bindNoCopy(position, *text);
    else if (const auto* number = std::get_if<qint64>(&cell))
        statement.bind(position, static_cast<int64_t>(*number));
    else
        statement.bind(position);
}

} // namespace

TablePtr RowTable::load(SQLite::Database& sql, std::optional<int> newestOnly) const {
    // SQLite's own calls, since the wrapper makes a counted reference for each cell.
    const std::string query = "SELECT " + forEachColumn(schema, u"@"_s) + " FROM " + name + " ORDER BY " +
                              columnName(schema, schema.timeColumn) + " DESC, " + columnName(schema, schema.idColumn) +
                              " DESC LIMIT " + std::to_string(newestOnly.value_or(-1));
    sqlite3_stmt* rows = nullptr;
    sql.check(sqlite3_prepare_v2(sql.getHandle(), query.c_str(), -1, &rows, nullptr));
    const QScopeGuard finalizing([rows] { sqlite3_finalize(rows); });

    ChunkBuilder builder(schema);
    qint64 previousTime = std::numeric_limits<qint64>::max();
    int step = SQLITE_OK;
    while ((step = sqlite3_step(rows)) == SQLITE_ROW) {
        for (int column = 0; column < schema.size(); ++column)
            addStoredCell(builder, column, schema.columns[column], sqlite3_column_value(rows, column));
        const qint64 time = sqlite3_column_int64(rows, schema.timeColumn);
        requireSound(time <= std::exchange(previousTime, time));
        builder.endRow();
    }
    sql.check(step == SQLITE_DONE ? SQLITE_OK : step);
    return std::make_shared<const Table>(schema, builder.finish());
}

void RowTable::write(SQLite::Database& sql, const std::vector<Cells>& rows, OnConflict rule) const {
    if (rows.empty())
        return;
    const std::string insertion =
        "INTO " + name + " (" + forEachColumn(schema, u"@"_s) + ") VALUES (" + forEachColumn(schema, u"?"_s) + ")";
    SQLite::Statement statement(sql, rule == OnConflict::Replace
                                         ? "REPLACE " + insertion
                                         : "INSERT " + insertion + " ON CONFLICT DO UPDATE SET " +
                                               forEachColumn(schema, u"@ = coalesce(@, excluded.@)"_s));
    for (const Cells& row : rows) {
        for (int column = 0; column < schema.size(); ++column)
            bindCell(statement, column + 1, row[column]);
        statement.exec();
        statement.reset();
    }
}

void RowTable::remove(SQLite::Database& sql, const std::vector<RowKey>& keys) const {
    if (keys.empty())
        return;
    SQLite::Statement statement(sql, "DELETE FROM " + name + " WHERE " + columnName(schema, schema.timeColumn) +
                                         " = ? AND " + columnName(schema, schema.idColumn) + " = ?");
    for (const RowKey& key : keys) {
        bindCell(statement, 1, toCell(key.time));
        bindCell(statement, 2, key.id);
        statement.exec();
        statement.reset();
    }
}

} // namespace outbox
