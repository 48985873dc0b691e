#include "models/analysis/HourlyTotals.h"

#include "models/store/Documents.h"
#include "models/store/FailureHistory.h"
#include "models/sync/Sync.h"
#include "models/workspace/Workspace.h"

namespace outbox {
namespace {

const QString totalsDocuments = u"totals"_s; // One for each UTC day: {"03": 41}.
constexpr Duration successesKept = 7 * 24h;

} // namespace

HourlyTotals::HourlyTotals(Workspace& workspace) : m_workspace(workspace) {
    const QMap<QString, QJsonObject> days = workspace.documents().all(totalsDocuments);
    for (const auto& [day, hours] : days.asKeyValueRange()) {
        for (auto hour = hours.begin(); hour != hours.end(); ++hour) {
            if (const std::optional<Instant> start = parseServerTime(u"%1T%2:00"_s.arg(day, hour.key())))
                m_totals[*start] = hour.value().toInteger();
        }
    }
}

FigureSources HourlyTotals::sources() const {
    const bool knowsRetries = m_workspace.sync().state(List::Audit).isComplete;
    return {m_workspace.history().failures(), m_workspace.history().deliveryErrors(),
            knowsRetries ? m_workspace.mirror().table(List::Audit) : nullptr, m_totals};
}

Task<> HourlyTotals::countForEver() {
    for (;;) {
        co_await m_workspace.scope().sleep(3s);
        const ListState events = m_workspace.sync().state(List::Outbox);
        if (events.isComplete && !events.problem && events.access == Access::Granted && !m_workspace.sync().isPaused())
            co_await countMissing();
    }
}

Task<> HourlyTotals::countMissing() {
    const Instant now = m_workspace.now();
    for (Instant hour = std::chrono::floor<std::chrono::hours>(now - 1min) - 1h; hour > now - successesKept + 1h;
         hour -= 1h) {
        if (m_totals.contains(hour))
            continue;
        const ServerFilter created = ServerFilter().within({hour, hour + 1h - tick});
        const Result<qint64> total = co_await m_workspace.api().count(List::Outbox, created, Priority::Background);
        if (!total) {
            co_await m_workspace.scope().sleep(1min);
            co_return;
        }
        m_totals[hour] = *total;
        const QString time = toServerTime(hour);
        QJsonObject day = m_workspace.documents().get(totalsDocuments, time.left(10));
        day.insert(time.mid(11, 2), *total);
        m_workspace.documents().put(totalsDocuments, time.left(10), day);
        emit changed();
    }
}

} // namespace outbox
