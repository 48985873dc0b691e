#pragma once

#include "models/analysis/PeriodFigures.h"
#include "models/async/TaskScope.h"

namespace outbox {

class Workspace;

// How many events were created in each hour, counted while the server still has that hour's successes. It is the
// denominator of the failure rate.
class HourlyTotals : public QObject {
    Q_OBJECT

public:
    explicit HourlyTotals(Workspace& workspace);

    void start() { countForEver(); }
    FigureSources sources() const;

signals:
    void changed();

private:
    Task<> countForEver();
    Task<> countMissing();

    Workspace& m_workspace;
    std::map<Instant, qint64> m_totals;
};

} // namespace outbox
