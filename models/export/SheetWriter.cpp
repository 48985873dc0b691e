#include "models/export/SheetWriter.h"

#include "models/api/Decode.h"
#include "models/async/Workers.h"
#include "models/export/SafeFile.h"
#include "models/export/XlsxWriter.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace outbox {
namespace {

void appendJsonLine(QByteArray& out, const Sheet& sheet, const Cells& row) {
    QJsonObject object;
    for (size_t index = 0; index < sheet.columns.size(); ++index)
        object.insert(sheet.columns[index].name, encodeCell(sheet.columns[index].kind, row[index]));
    out += QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

void appendField(QByteArray& out, QByteArray text, char separator) {
    // A spreadsheet would run these as a formula, quoted or not.
    if (const QByteArrayView start = QByteArrayView(text).trimmed();
        !start.isEmpty() && QByteArrayView("=+-@").contains(start.front()))
        text.prepend('\'');
    const auto needsQuotes = [separator](char c) {
        return c == separator || c == '"' || c == ';' || c == '\t' || c == '\n' || c == '\r';
    };
    out += std::ranges::any_of(std::as_const(text), needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

void appendRecord(QByteArray& out, const Sheet& sheet, const Cells& row, const Zone& zone, char separator) {
    for (size_t index = 0; index < sheet.columns.size(); ++index) {
        const ColumnKind kind = sheet.columns[index].kind;
        if (index > 0)
            out += separator;
        if (const auto* text = std::get_if<std::string>(&row[index]))
            appendField(out, QByteArray::fromStdString(*text), separator);
        else if (const auto* number = std::get_if<qint64>(&row[index]))
            out += kind == ColumnKind::Time   ? zone.dateTimeText(timeIn(row[index])).toLatin1()
                   : kind == ColumnKind::Flag ? QByteArray(*number != 0 ? "true" : "false")
                                              : QByteArray::number(*number);
    }
    out += "\r\n";
}

} // namespace

std::optional<SheetFormat> sheetFormatNamed(const QString& name) {
    const QString ending = name.section(u'.', -1).toLower();
    return ending == "jsonl"_L1  ? std::optional(SheetFormat::JsonLines)
           : ending == "csv"_L1  ? std::optional(SheetFormat::Csv)
           : ending == "xlsx"_L1 ? std::optional(SheetFormat::Xlsx)
                                 : std::nullopt;
}

QString SheetOptions::headingOf(const Sheet::Column& column) const {
    return column.kind == ColumnKind::Time ? u"%1 (%2)"_s.arg(column.name, QLatin1StringView(zone.timeZone().id()))
                                           : column.name;
}

Result<> writeSheet(const Sheet& sheet, QIODevice& device, const SheetOptions& options) {
    if (options.format == SheetFormat::Xlsx)
        return writeXlsx(sheet, device, options);
    const char separator = options.format == SheetFormat::Csv ? ',' : '\t';
    QByteArray out = options.format == SheetFormat::Csv ? "\xEF\xBB\xBF" : ""; // Excel shows Korean only after a BOM.
    if (options.format != SheetFormat::JsonLines) {
        Cells headings;
        for (const Sheet::Column& column : sheet.columns)
            headings.emplace_back(options.headingOf(column).toStdString());
        appendRecord(out, sheet, headings, options.zone, separator);
    }
    constexpr qsizetype rowsPerPiece = 512;
    std::array<QByteArray, 32> pieces;
    Result<> written = writeBytes(device, out);
    for (qsizetype start = 0; written && start < sheet.rowCount; start += rowsPerPiece * std::ssize(pieces)) {
        if (!options.progress(start, sheet.rowCount))
            return fail(Problem::Kind::Cancelled);
        forEachInParallel(pieces.size(), [&](size_t piece) {
            const qsizetype first = start + static_cast<qsizetype>(piece) * rowsPerPiece;
            for (qsizetype row = first; row < std::min(first + rowsPerPiece, sheet.rowCount); ++row) {
                if (options.format == SheetFormat::JsonLines)
                    appendJsonLine(pieces[piece], sheet, sheet.row(row));
                else
                    appendRecord(pieces[piece], sheet, sheet.row(row), options.zone, separator);
            }
        });
        for (QByteArray& piece : pieces)
            written = written.and_then([&] { return writeBytes(device, std::exchange(piece, {})); });
    }
    return written;
}

Result<> writeSheet(const Sheet& sheet, const QString& path, const SheetOptions& options) {
    return writeWholeFile(path, [&](QIODevice& file) { return writeSheet(sheet, file, options); });
}

} // namespace outbox
