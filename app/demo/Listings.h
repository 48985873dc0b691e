#pragma once

#include "app/demo/Exchange.h"
#include "app/demo/Ledger.h"

namespace outbox::demo {

// The three paged lists.
Response listEvents(const Ledger& ledger, const Request& request);
Response listDeliveries(const Ledger& ledger, const Request& request);
Response listAudit(const Ledger& ledger, const Request& request);

} // namespace outbox::demo
