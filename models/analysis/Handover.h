#pragma once

#include "models/domain/Zone.h"

namespace outbox {

class Workspace;

// What the next shift must know, as plain masked text: open causes, notes, unfinished runs and UNKNOWN retries.
QString handoverText(Workspace& workspace, const Zone& zone);

} // namespace outbox
