#include "models/analysis/Standing.h"

#include "models/domain/Rows.h"
#include "models/query/Search.h"

namespace outbox {

Standing Standing::of(const TablePtr& events, const Table& deliveries) {
    SearchResult failed = search(*events, {{{Field::Status, {event_status::failed}}}});
    Standing standing{events, std::move(failed.facets[Field::Status])};
    standing.byStatus.erase(event_status::succeeded);
    standing.undelivered =
        deliveries.size() -
        std::ssize(deliveries.select(ServerFilter().where(Delivery::Status, delivery_status::succeeded)));
    if (!failed.rows.empty())
        standing.oldestFailed = events->time(failed.rows.back());
    return standing;
}

} // namespace outbox
