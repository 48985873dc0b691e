#pragma once

#include "app/demo/Worker.h"

namespace outbox::demo {

// A week up to now: a database outage and a mail outage that are over, a storage outage that is not, push noise,
// events with no handler, and a colleague's earlier retries.
void tellWeek(Ledger& ledger, Worker& worker, Instant now, int events);

// One event of ordinary traffic, not yet queued.
Event& addOrdinaryEvent(Ledger& ledger, Instant createdAt);

} // namespace outbox::demo
