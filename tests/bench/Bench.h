#pragma once

#include "app/demo/Ledger.h"
#include "models/domain/Rows.h"

#include <QElapsedTimer>
#include <QWidget>

namespace outbox::bench {

// OUTBOX_SEED picks other data.
quint64 seed();

// FAILED events over 30 days, of which 30% have an error text that no other has.
void addFailedRows(demo::Ledger& ledger, Instant now, int count);
std::vector<OutboxEvent> failedRows(int count, Instant now);

double millisecondsOf(const std::function<void()>& work);
double medianOf(int times, const std::function<double()>& measure);
void waitUntil(const std::function<bool()>& condition);
void report(const QString& what, double ours, double baseline, const char* unit = "ms");
void report(const QString& what, double value, const char* unit);

void benchTable();
void benchWindow();
void benchSync();
void benchRun();
void benchAnalysis();

} // namespace outbox::bench
