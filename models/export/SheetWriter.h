#pragma once

#include "models/domain/Problem.h"
#include "models/export/Sheet.h"

#include <QIODevice>

namespace outbox {

enum class SheetFormat { JsonLines, Csv, Xlsx, Clipboard };

// By a name or a file's ending: jsonl, csv or xlsx.
std::optional<SheetFormat> sheetFormatNamed(const QString& name);

struct SheetOptions {
    SheetFormat format = SheetFormat::JsonLines;
    Zone zone = Zone::utc(); // For spreadsheets. JSON Lines is always in UTC.
    // Called now and then with the rows done. Returns false to cancel.
    std::function<bool(qsizetype)> onProgress;

    bool shouldStopAt(qsizetype row) const { return onProgress && row % 2048 == 0 && !onProgress(row); }
    QString headingOf(const Sheet::Column& column) const;
};

// Text stays text: never a formula, markup or a link.
Result<> writeSheet(const Sheet& sheet, QIODevice& device, const SheetOptions& options);
Result<> writeSheet(const Sheet& sheet, const QString& path, const SheetOptions& options);

} // namespace outbox
