#pragma once

#include "models/domain/ServerFilter.h"
#include "models/table/Chunk.h"

#include <QStringList>

#include <unordered_set>

namespace outbox {

// A row's place in one Table. Ascending refs are newest first. Across tables, use RowKey.
struct RowRef {
    quint32 value = 0;

    static RowRef at(size_t chunk, int row) { return {static_cast<quint32>(chunk << Chunk::rowBits | row)}; }
    size_t chunk() const { return value >> Chunk::rowBits; }
    int row() const { return static_cast<int>(value & (Chunk::capacity - 1)); }
    auto operator<=>(const RowRef&) const = default;
};

using RowRefs = std::vector<RowRef>;

class Table;
using TablePtr = std::shared_ptr<const Table>;

// An immutable snapshot of rows, newest first. Any thread may read it, and a changed copy costs only the chunks
// that differ.
class Table {
public:
    explicit Table(const Schema& schema, std::vector<ChunkPtr> chunks = {});

    template <typename Row>
    static TablePtr of(const std::vector<Row>& rows) {
        std::vector<Cells> cells;
        cells.reserve(rows.size());
        for (const Row& row : rows)
            cells.push_back(toCells(row));
        return Table(Row::schema()).changed(std::move(cells), {});
    }

    const Schema& schema() const { return *m_schema; }
    const std::vector<ChunkPtr>& chunks() const { return m_chunks; }
    qsizetype size() const { return m_size; }

    // Null reads as empty text.
    std::string_view utf8(RowRef ref, int column) const {
        const TextColumn& texts = m_chunks[ref.chunk()]->texts[column];
        return texts.text(texts.codes[ref.row()]);
    }
    QString text(RowRef ref, int column) const;
    std::optional<qint64> number(RowRef ref, int column) const {
        const qint64 value = m_chunks[ref.chunk()]->numbers[column].at(ref.row());
        return value == NumberColumn::null ? std::nullopt : std::optional(value);
    }
    std::optional<Instant> time(RowRef ref, int column) const {
        const std::optional<qint64> value = number(ref, column);
        return value ? std::optional(Instant{Duration{*value}}) : std::nullopt;
    }
    Instant time(RowRef ref) const { return *time(ref, m_schema->timeColumn); }

    Cell cell(RowRef ref, int column) const;
    Cells cells(RowRef ref) const;
    RowKey key(RowRef ref) const { return {time(ref), cell(ref, m_schema->idColumn)}; }
    template <typename Row>
    Row row(RowRef ref) const {
        return fromCells<Row>(cells(ref));
    }

    std::optional<RowRef> find(const RowKey& key) const;
    bool contains(const Cells& row) const; // With every cell the same.

    // The rows [first, last) of a chunk whose time is in the range.
    std::pair<int, int> span(const Chunk& chunk, TimeRange range) const;

    RowRefs everyRow() const;
    RowRefs select(const ServerFilter& filter) const;
    RowRefs selectAnyOf(int textColumn, const std::unordered_set<std::string_view>& values) const;

    // A table of these rows alone, given in their order here.
    TablePtr only(const RowRefs& rows) const;

    // An upsert replaces the row with its key; of two with one key, the later wins.
    TablePtr changed(std::vector<Cells> upserts, std::vector<RowKey> removals) const;

private:
    std::strong_ordering compare(RowRef ref, const RowKey& key) const;
    int lowerBound(size_t chunk, const RowKey& key) const;

    const Schema* m_schema;
    std::vector<ChunkPtr> m_chunks;
    qsizetype m_size = 0;
};

} // namespace outbox
