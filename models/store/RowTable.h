#pragma once

#include "models/table/Table.h"

namespace SQLite {
class Database;
}

namespace outbox {

// An SQL table whose columns are those of a Schema, keyed by its time and id.
struct RowTable {
    std::string name;
    const Schema& schema;

    enum class OnConflict { Replace, FillInNulls };

    TablePtr load(SQLite::Database& sql, std::optional<int> newestOnly = {}) const;
    void write(SQLite::Database& sql, const std::vector<Cells>& rows, OnConflict rule = OnConflict::Replace) const;
    void remove(SQLite::Database& sql, const std::vector<RowKey>& keys) const;
};

} // namespace outbox
