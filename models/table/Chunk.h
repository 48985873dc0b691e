#pragma once

#include "models/domain/Schema.h"

#include <limits>
#include <memory>
#include <string_view>

namespace outbox {

// A chunk's distinct texts, end to end, and a code for each row. A search reads each text once, however many
// rows share it.
struct TextColumn {
    static constexpr quint16 nullCode = 0;

    std::string bytes;                  // UTF-8.
    std::vector<quint32> offsets{0, 0}; // The text of a code is bytes[offsets[code], offsets[code + 1]).
    std::vector<quint16> codes;

    int codeCount() const { return static_cast<int>(offsets.size()) - 1; }
    std::string_view text(int code) const { return {bytes.data() + offsets[code], offsets[code + 1] - offsets[code]}; }
};

// Numbers, flags and times.
struct NumberColumn {
    static constexpr qint64 null = std::numeric_limits<qint64>::min();

    std::vector<qint64> values; // Empty when every row is null.

    qint64 at(int row) const { return values.empty() ? null : values[row]; }
};

// An immutable run of neighbouring rows, stored by column. Snapshots share the chunks that did not change.
struct Chunk {
    static constexpr int rowBits = 12;
    static constexpr int capacity = 1 << rowBits;

    int size = 0;
    std::vector<TextColumn> texts;     // Both by column index;
    std::vector<NumberColumn> numbers; // a column fills one of them.
};

using ChunkPtr = std::shared_ptr<const Chunk>;

// Packs rows, given newest first, into chunks.
class ChunkBuilder {
public:
    explicit ChunkBuilder(const Schema& schema, int rowsPerChunk = Chunk::capacity);

    // Every column once, then endRow().
    void addNull(int column);
    void addNumber(int column, qint64 value);
    void addText(int column, std::string_view text);
    void endRow();

    void addRow(const Cells& cells);
    void addRow(const Chunk& source, int row);

    std::vector<ChunkPtr> finish();

private:
    void startChunk();
    void sealChunk();

    const Schema& m_schema;
    int m_rowsPerChunk;
    Chunk m_chunk;
    std::vector<std::vector<quint16>> m_slots; // For each text column, a hash table of its codes.
    std::vector<ChunkPtr> m_sealed;
};

} // namespace outbox
