#pragma once

#include "ui/rows/RowBrowser.h"

namespace outbox {

class Workspace;

// The menu of the filters that have been saved for one list.
QPushButton* savedViewsButton(RowBrowser* browser, Workspace& workspace, List list);

} // namespace outbox
