#include "models/export/JsonLine.h"

#include "models/api/Decode.h"

#include <rapidjson/document.h>
#include <rapidjson/writer.h>

namespace outbox {
namespace {

std::optional<Cell> cellOf(const rapidjson::Value& value, const Column& column) {
    if (value.IsNull())
        return column.nullable ? std::optional(Cell()) : std::nullopt;
    if (column.kind == ColumnKind::Flag && value.IsBool())
        return toCell(value.GetBool());
    if (column.kind == ColumnKind::Number && value.IsInt64() && value.GetInt64() != std::numeric_limits<qint64>::min())
        return qint64{value.GetInt64()};
    if (column.kind == ColumnKind::Text && value.IsString())
        return std::string(value.GetString(), value.GetStringLength());
    if (column.kind != ColumnKind::Time || !value.IsString())
        return std::nullopt;
    const std::optional<Instant> time =
        parseServerTime(QString::fromLatin1(value.GetString(), value.GetStringLength()));
    return time ? std::optional(toCell(*time)) : std::nullopt;
}

} // namespace

void appendJsonLine(std::string& out, std::span<const Column> columns, const Cells& row) {
    thread_local rapidjson::StringBuffer line;
    line.Clear();
    rapidjson::Writer json(line);
    const auto text = [&json](const auto& bytes) {
        json.String(bytes.data(), static_cast<rapidjson::SizeType>(bytes.size()));
    };
    json.StartObject();
    for (size_t index = 0; index < columns.size(); ++index) {
        const Cell& cell = row[index];
        text(columns[index].name);
        if (std::holds_alternative<std::monostate>(cell))
            json.Null();
        else if (const auto* string = std::get_if<std::string>(&cell))
            text(*string);
        else if (columns[index].kind == ColumnKind::Time)
            text(toUtcText(timeIn(cell)).toLatin1());
        else if (columns[index].kind == ColumnKind::Flag)
            json.Bool(std::get<qint64>(cell) != 0);
        else
            json.Int64(std::get<qint64>(cell));
    }
    json.EndObject();
    out.append(line.GetString(), line.GetSize()) += '\n';
}

std::optional<Cells> parseJsonLine(const Schema& schema, std::string_view line) {
    rapidjson::Document json;
    json.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag>(line.data(), line.size());
    if (json.HasParseError() || !json.IsObject())
        return std::nullopt;
    const rapidjson::Value absent;
    Cells row(schema.columns.size());
    for (int index = 0; index < schema.serverColumnCount; ++index) {
        const Column& column = schema.columns[index];
        const auto member =
            json.FindMember(rapidjson::Value(rapidjson::StringRef(column.name.data(), column.name.size())));
        std::optional<Cell> cell = cellOf(member == json.MemberEnd() ? absent : member->value, column);
        if (!cell)
            return std::nullopt;
        row[index] = std::move(*cell);
    }
    addDerivedCells(schema, row);
    return row;
}

} // namespace outbox
