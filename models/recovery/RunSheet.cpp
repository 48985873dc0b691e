#include "models/recovery/RunSheet.h"

#include "models/async/Workers.h"

namespace outbox {

SheetMaker runSheetMaker(const Run& run) {
    return [items = shareLarge(run.items)](Privacy privacy) {
        const auto row = [items, privacy](qsizetype index) -> Cells {
            const RunItem& item = (*items)[index];
            return {toCell(item.event.eventId),
                    toCell(item.event.eventType),
                    toCell(masked(item.event.aggregateId, privacy)),
                    toCell(resultLabel(item.result)),
                    toCell(item.requestId),
                    toCell(masked(item.event.lastError.value_or(QString()), privacy))};
        };
        return Sheet{
            {{"eventId"_L1}, {"eventType"_L1}, {"aggregateId"_L1}, {"result"_L1}, {"requestId"_L1}, {"errorBefore"_L1}},
            std::ssize(*items),
            row};
    };
}

} // namespace outbox
