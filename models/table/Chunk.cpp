#include "models/table/Chunk.h"

#include <algorithm>

namespace outbox {
namespace {

constexpr size_t textSlotCount = 4 * Chunk::capacity;

} // namespace

ChunkBuilder::ChunkBuilder(const Schema& schema, int rowsPerChunk)
    : m_schema(schema), m_rowsPerChunk(rowsPerChunk), m_slots(schema.columns.size()) {
    startChunk();
}

void ChunkBuilder::addNull(int column) {
    if (m_schema.columns[column].kind == ColumnKind::Text)
        m_chunk.texts[column].codes.push_back(TextColumn::nullCode);
    else
        addNumber(column, NumberColumn::null);
}

void ChunkBuilder::addNumber(int column, qint64 value) {
    m_chunk.numbers[column].values.push_back(value);
}

void ChunkBuilder::addText(int column, std::string_view text) {
    TextColumn& texts = m_chunk.texts[column];
    if (!texts.codes.empty() && texts.codes.back() != TextColumn::nullCode && texts.text(texts.codes.back()) == text)
        return texts.codes.push_back(texts.codes.back());
    std::vector<quint16>& codes = m_slots[column];
    size_t slot = std::hash<std::string_view>{}(text) % textSlotCount;
    while (codes[slot] != TextColumn::nullCode && texts.text(codes[slot]) != text)
        slot = (slot + 1) % textSlotCount;
    if (codes[slot] == TextColumn::nullCode) {
        codes[slot] = static_cast<quint16>(texts.codeCount());
        texts.bytes.append(text);
        texts.offsets.push_back(static_cast<quint32>(texts.bytes.size()));
    }
    texts.codes.push_back(codes[slot]);
}

void ChunkBuilder::endRow() {
    if (++m_chunk.size == m_rowsPerChunk) {
        sealChunk();
        startChunk();
    }
}

void ChunkBuilder::addRow(const Cells& cells) {
    for (int column = 0; column < m_schema.size(); ++column) {
        if (const auto* text = std::get_if<std::string>(&cells[column]))
            addText(column, *text);
        else if (const auto* number = std::get_if<qint64>(&cells[column]))
            addNumber(column, *number);
        else
            addNull(column);
    }
    endRow();
}

void ChunkBuilder::addRow(const Chunk& source, int row) {
    for (int column = 0; column < m_schema.size(); ++column) {
        const TextColumn& texts = source.texts[column];
        if (texts.codes.empty())
            addNumber(column, source.numbers[column].at(row));
        else if (texts.codes[row] == TextColumn::nullCode)
            addNull(column);
        else
            addText(column, texts.text(texts.codes[row]));
    }
    endRow();
}

std::vector<ChunkPtr> ChunkBuilder::finish() {
    if (m_chunk.size > 0) {
        sealChunk();
        startChunk();
    }
    return std::exchange(m_sealed, {});
}

void ChunkBuilder::startChunk() {
    m_chunk = {0, std::vector<TextColumn>(m_slots.size()), std::vector<NumberColumn>(m_slots.size())};
    for (int column = 0; column < m_schema.size(); ++column) {
        if (m_schema.columns[column].kind == ColumnKind::Text)
            m_slots[column].assign(textSlotCount, TextColumn::nullCode);
    }
}

void ChunkBuilder::sealChunk() {
    for (NumberColumn& column : m_chunk.numbers) {
        if (std::ranges::all_of(column.values, [](qint64 value) { return value == NumberColumn::null; }))
            column.values.clear();
    }
    m_sealed.push_back(std::make_shared<const Chunk>(m_chunk)); // A copy has no spare capacity.
}

} // namespace outbox
