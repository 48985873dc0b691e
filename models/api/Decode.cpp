#include "models/api/Decode.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outbox {
namespace {

struct DecodeWords {
    Q_DECLARE_TR_FUNCTIONS(Decode)
};

Cell convert(const QJsonValue& value, ColumnKind kind) {
    switch (kind) {
    case ColumnKind::Text:
        return value.isString() ? toCell(value.toString()) : Cell{};
    case ColumnKind::Flag:
        return value.isBool() ? toCell(value.toBool()) : Cell{};
    case ColumnKind::Time:
        return toCell(parseServerTime(value.toString()));
    case ColumnKind::Number:
        break;
    }
    constexpr qint64 notWhole = std::numeric_limits<qint64>::min();
    return value.toInteger(notWhole) == notWhole ? Cell{} : Cell{value.toInteger()};
}

// A strict reader that notes every departure and carries on.
class FieldReader {
public:
    Cell read(const QJsonObject& object, const Column& column, const QString& path) {
        const QJsonValue value = object.value(column.name);
        if (column.nullable && (value.isNull() || value.isUndefined()))
            return {};
        Cell cell = convert(value, column.kind);
        if (std::holds_alternative<std::monostate>(cell))
            note(wrongField(path + column.name, value, typeName(column.kind)));
        return cell;
    }

    Cells readRow(const Schema& schema, const QJsonObject& object, const QString& path) {
        Cells row(schema.columns.size());
        for (int column = 0; column < schema.serverColumnCount; ++column)
            row[column] = read(object, schema.columns[column], path);
        addDerivedCells(schema, row);
        return row;
    }

    ListPage readPage(List list, const QByteArray& body) {
        const Result<QJsonObject> envelope = decodeObject(body);
        if (!envelope) {
            note(envelope.error());
            return {};
        }
        const auto number = [&](QLatin1StringView name, ColumnKind kind) {
            const Cell cell = read(*envelope, {name, kind, false}, {});
            return std::holds_alternative<qint64>(cell) ? std::get<qint64>(cell) : 0;
        };
        const QString key = list == List::Outbox ? u"events"_s : list == List::Audit ? u"auditLogs"_s : u"deliveries"_s;
        const QJsonValue rows = envelope->value(key);
        if (!rows.isArray())
            note(wrongField(key, rows, u"array"_s));
        for (const auto name : {"page"_L1, "limit"_L1, "totalPages"_L1})
            number(name, ColumnKind::Number);

        ListPage page{{}, number("totalCount"_L1, ColumnKind::Number), number("hasNext"_L1, ColumnKind::Flag) != 0};
        for (const QJsonValue row : rows.toArray()) {
            const QString path = u"%1[%2]"_s.arg(key).arg(page.rows.size());
            if (!row.isObject()) {
                note(wrongField(path, row, u"object"_s));
                break;
            }
            page.rows.push_back(readRow(schemaOf(list), row.toObject(), path + u'.'));
            if (m_problems.size() >= mostProblems)
                break;
        }
        return page;
    }

    const std::vector<Problem>& problems() const { return m_problems; }

    template <typename T>
    Result<T> result(T value) const {
        return m_problems.empty() ? Result<T>(std::move(value)) : fail(m_problems.front());
    }

private:
    static constexpr size_t mostProblems = 1000;

    static QString typeName(ColumnKind kind) {
        return std::array{u"string"_s, u"int"_s, u"bool"_s, u"time"_s}[static_cast<size_t>(kind)];
    }

    void note(Problem problem) { m_problems.push_back(std::move(problem)); }

    std::vector<Problem> m_problems;
};

} // namespace

Problem wrongField(const QString& path, const QJsonValue& found, const QString& expected) {
    return {Problem::Kind::Malformed, found.isUndefined() ? DecodeWords::tr("the field %1 is missing.").arg(path)
                                      : found.isNull()
                                          ? DecodeWords::tr("the field %1 is null.").arg(path)
                                          : DecodeWords::tr("the field %1 is not of type %2.").arg(path, expected)};
}

Result<QJsonObject> decodeObject(const QByteArray& body) {
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (!document.isObject())
        return fail(Problem::Kind::Malformed, DecodeWords::tr("the body is not a JSON object."));
    return document.object();
}

Result<Cells> decodeRow(const Schema& schema, const QJsonObject& object, const QString& path) {
    FieldReader reader;
    return reader.result(reader.readRow(schema, object, path));
}

// Other actions' states need not be JSON, so whatever cannot be read stays unknown.
void addDerivedCells(const Schema& schema, Cells& row) {
    const auto* text =
        &schema == &AuditEntry::schema() ? std::get_if<std::string>(&row[AuditEntry::BeforeState]) : nullptr;
    if (!text)
        return;
    const QJsonObject state = QJsonDocument::fromJson(QByteArray::fromStdString(*text)).object();
    row[AuditEntry::FailedAt] = convert(state.value("updatedAt"_L1), ColumnKind::Time);
    row[AuditEntry::LastError] = convert(state.value("lastError"_L1), ColumnKind::Text);
}

Result<ListPage> decodePage(List list, const QByteArray& body) {
    FieldReader reader;
    return reader.result(reader.readPage(list, body));
}

QStringList departuresOfPage(List list, const QByteArray& body) {
    FieldReader reader;
    reader.readPage(list, body);
    QStringList departures;
    for (const Problem& problem : reader.problems())
        departures.append(problem.detail);
    return departures;
}

Problem decodeError(const HttpReply& reply) {
    // No real error body comes near this size, and these are read on the GUI thread and shown in full.
    constexpr qsizetype largestBody = 64 << 10;
    constexpr qsizetype longestText = 500;
    const QJsonObject body = QJsonDocument::fromJson(reply.body.left(largestBody)).object();
    const auto text = [](const QJsonValue& value) { return value.toString().left(longestText); };

    Problem problem{Problem::Kind::Http};
    problem.status = reply.status;
    problem.code = text(body["code"_L1]);
    problem.serverMessage = text(body[body.contains("message"_L1) ? "message"_L1 : "error"_L1]);
    problem.requestId = QString::fromUtf8(reply.headers.value("x-request-id").left(longestText));
    problem.detail = reply.status / 100 == 3 ? QString::fromUtf8(reply.headers.value("location").left(longestText))
                                             : text(body["layer"_L1]);
    const QJsonObject errors = body["errors"_L1].toObject();
    for (auto error = errors.begin(); error != errors.end(); ++error)
        problem.fieldErrors.insert(error.key().left(longestText), text(error.value()));
    return problem;
}

} // namespace outbox
