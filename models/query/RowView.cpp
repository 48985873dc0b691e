#include "models/query/RowView.h"

#include "models/async/Workers.h"
#include "models/query/Sort.h"

namespace outbox {

RowRefs RowSet::placesIn(const Table& other) const {
    if (table.get() == &other)
        return rows;
    std::unordered_map<const Chunk*, size_t> chunksOfOther;
    for (size_t index = 0; index < other.chunks().size(); ++index)
        chunksOfOther.emplace(other.chunks()[index].get(), index);
    std::vector<std::optional<size_t>> shared;
    for (const ChunkPtr& chunk : table->chunks())
        shared.push_back(chunksOfOther.contains(chunk.get()) ? std::optional(chunksOfOther[chunk.get()])
                                                             : std::nullopt);
    RowRefs places(rows.size());
    std::ranges::transform(rows, places.begin(), [&](RowRef ref) {
        const std::optional<size_t> chunk = shared[ref.chunk()];
        return chunk ? RowRef::at(*chunk, ref.row()) : other.find(table->key(ref)).value_or(gone);
    });
    return places;
}

RowViewPtr RowView::build(TablePtr table, const ViewSpec& spec, const RowViewPtr& previous) {
    std::optional<RowRefs> among;
    if (spec.only)
        std::erase(among.emplace(spec.only->placesIn(*table)), gone);
    SearchResult found = search(*table, spec.query, among);
    if (spec.sortLook >= 0)
        sortRows(*table, found.rows, looksOf(table->schema())[spec.sortLook], spec.order);
    RowView view{{table, std::move(found.rows)}, std::move(found.facets), {}, previous};
    if (previous) {
        std::vector<int> positions(table->chunks().size() * Chunk::capacity, -1);
        for (int position = 0; position < std::ssize(view.rows); ++position)
            positions[view.rows[position].value] = position;
        view.movedTo.reserve(previous->rows.size());
        for (const RowRef ref : previous->placesIn(*table))
            view.movedTo.push_back(ref == gone ? -1 : positions[ref.value]);
    }
    return shareLarge(std::move(view));
}

} // namespace outbox
