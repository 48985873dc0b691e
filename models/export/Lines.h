#pragma once

#include "models/domain/Problem.h"
#include "models/domain/Progress.h"

#include <string>

namespace outbox {

// Formats rows on every core, and hands their text over in order, many rows at a time.
Result<> formatInOrder(qsizetype rowCount, const std::function<void(std::string& out, qsizetype row)>& format,
                       const std::function<Result<>(std::string_view text)>& take, const Progress& progress);

} // namespace outbox
