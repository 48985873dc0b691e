#pragma once

#include "models/analysis/Groups.h"
#include "models/export/Sheet.h"

namespace outbox {

Sheet sheetOfGroups(const std::vector<FailureGroup>& groups, Privacy privacy, List list = List::Outbox);

} // namespace outbox
