#pragma once

#include "models/analysis/ChartData.h"
#include "models/async/TaskScope.h"

#include <deque>

namespace outbox {

class Workspace;

// The server's health and its pingdom.outbox meters, sampled while the console runs.
class Meters : public QObject {
    Q_OBJECT

public:
    static constexpr Duration interval = 15s;
    static constexpr size_t mostSamples = 480;

    enum Meter {
        Succeeded,
        Retried,
        Exhausted,
        StaleRecovered,
        ManualRetries,
        PendingGauge,
        RetryGauge,
        FailedGauge,
        MeterCount
    };

    struct Sample {
        Instant at;
        QString health; // Empty: no answer.
        std::array<std::optional<double>, MeterCount> values;
    };

    explicit Meters(Workspace& workspace) : m_workspace(workspace) {}

    void start() { sampleForEver(); }
    const std::deque<Sample>& samples() const { return m_samples; }
    // How much a counter rose up to a sample. Nothing across a gap, an absence or a restart.
    std::optional<double> rise(Meter meter, size_t sample) const;
    TimeChart counterChart() const;
    TimeChart gaugeChart() const;

signals:
    void sampled();

private:
    Task<> sampleForEver();
    TimeChart chartOf(Meter first, Meter last) const;

    Workspace& m_workspace;
    std::deque<Sample> m_samples;
};

} // namespace outbox
