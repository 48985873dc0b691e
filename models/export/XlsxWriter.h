#pragma once

#include "models/export/SheetWriter.h"

namespace outbox {

// Real dates, and ids as text, which a spreadsheet would otherwise round.
Result<> writeXlsx(const Sheet& sheet, QIODevice& device, const SheetOptions& options);

} // namespace outbox
