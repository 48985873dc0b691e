#pragma once

#include "models/recovery/Run.h"

#include <QJsonObject>

namespace outbox {

// How commands and runs are spelled in the records file. The names are part of its format.

QString stateName(CommandState state);
QString outcomeName(Outcome outcome);

QJsonObject toJson(const Command& command);
QJsonObject toJson(const RunItem& item); // Its event, group and skip; the rest comes from its command.
QJsonObject toJson(const Run& run);      // Without its items.

// Nothing when the object is damaged.
std::optional<Command> commandFromJson(const QJsonObject& object);
std::optional<RunItem> runItemFromJson(const QJsonObject& object);
std::optional<Run> runFromJson(const QJsonObject& object);

} // namespace outbox
