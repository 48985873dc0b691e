#pragma once

#include "models/export/Sheet.h"
#include "models/recovery/Run.h"

namespace outbox {

// Takes the results as they are now. What it gives may be called on any thread.
SheetMaker runSheetMaker(const Run& run);

} // namespace outbox
