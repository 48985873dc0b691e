#pragma once

#include "models/domain/Progress.h"
#include "models/incident/IncidentData.h"

namespace outbox {

inline const QString incidentFileEnding = u"outbox-incident"_s;
inline constexpr qint64 largestIncidentFile = 1LL << 30;

// JSON Lines: a heading with the format's version, the rows of each table, and a checksum of all that.
Result<> saveIncidentFile(const IncidentData& data, const QString& path, const Progress& progress = goOn);
Result<IncidentData> openIncidentFile(const QString& path);
Result<IncidentData> parseIncidentFile(const QByteArray& bytes, const QString& name);

} // namespace outbox
