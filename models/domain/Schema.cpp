#include "models/domain/Schema.h"

namespace outbox {

int Schema::indexOf(QAnyStringView name) const {
    for (int index = 0; index < size(); ++index) {
        if (QAnyStringView::equal(columns[index].name, name))
            return index;
    }
    return -1;
}

RowKey RowKey::of(const Schema& schema, const Cells& row) {
    return {timeIn(row[schema.timeColumn]), row[schema.idColumn]};
}

} // namespace outbox
