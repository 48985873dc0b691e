#pragma once

#include "models/domain/Schema.h"

#include <span>

namespace outbox {

// A row as one line of JSON, with the server's field names and values, and times in UTC ending in Z. This is for
// what the console itself writes, by the million; the server's replies go through Decode.h.
// Exports, incident files and the journal's events are all spelled by it, so it is part of their formats.
void appendJsonLine(std::string& out, std::span<const Column> columns, const Cells& row);

// Nothing if it is not such a line.
std::optional<Cells> parseJsonLine(const Schema& schema, std::string_view line);

} // namespace outbox
