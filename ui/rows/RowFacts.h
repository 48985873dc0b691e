#pragma once

#include "models/domain/Rows.h"
#include "models/domain/Zone.h"
#include "models/table/Table.h"
#include "ui/widgets/FactsView.h"

namespace outbox {

// Gives what a click on a cell's value does, or nothing.
using CellLinks = std::function<Facts::Action(int column, const QString& value)>;

// A row's title, with its status.
void addRowTitle(Facts& facts, const Table& table, RowRef ref);
QString deliveryTitle(const Delivery& delivery);
void addRowError(Facts& facts, const Table& table, RowRef ref);
// Every other field, with the server's own value beside each label.
void addRowFields(Facts& facts, const Table& table, RowRef ref, const Zone& zone, const CellLinks& links = {});

} // namespace outbox
