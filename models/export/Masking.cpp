#include "models/export/Masking.h"

#include "models/async/Workers.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace outbox {
namespace {

// In order: an email address (group 1); a UUID, which is passed over; a phone number (group 2); a secret after its
// key, which \K keeps; a token known by its shape.
const QRegularExpression& secretShapes() {
    static const QRegularExpression shapes(
        uR"(((?<![\w.%+\-\p{L}])[\w.%+\-\p{L}]{1,200}(?:@|%40)(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}))"
        uR"(|(?<![\w-])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?![\w@-])(*SKIP)(*FAIL))"
        uR"(|((?<![\w-])(?:\+\d{1,3}[-. ]?(?:\(0?\d{1,4}\)|\d{1,4})(?:[-. ]?\d{2,4}){2,3}|(?:82[-. ]?1\d|\(?0(?:1\d|2|[3-8]\d)\)?)[-. ]?\d{3,4}[-. ]?\d{4}|\(?\d{3}\)?[- ]\d{3}-\d{4})(?![\w-])))"
        uR"(|(?:\b(?:Bearer|Basic) (?=\S{0,64}[\d=._-])|(?:token|secret|password|passwd|api[-_]?key|access[-_]?key(?:id)?|credential|signature|verification[-_ ]?code|otp|토큰|비밀번호|인증 ?(?:코드|번호))\)?["']?(?:\s?=\s?|:\s?(?=["']|\S{0,64}\d)|[은는이가]? (?=[\w-]{0,64}\d))\(?["']?)\K(?:[\w.~+/=:%!@#$*-]{4,}))"
        uR"(|(?<![\w-])(?:eyJ[\w-]{5,}\.[\w-]+(?:\.[\w-]*)?|(?-i:A[KS]IA[A-Z0-9]{16})|[\w-]{8,64}:APA91[\w-]+|(?=[\w-]{0,64}?[a-z0-9]{16})(?=(?:[a-z_-]{0,64}\d){3})[\w-]{32,}))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return shapes;
}

// Masking the JSON as text could break an escape, or miss an address that is written with one.
QString maskedState(const QString& text) {
    const QJsonObject state = QJsonDocument::fromJson(text.toUtf8()).object();
    if (state.isEmpty())
        return masked(text);
    QJsonObject safe = state;
    for (QJsonValueRef field : safe) {
        if (field.isString())
            field = masked(field.toString());
    }
    return safe == state ? text : QString::fromUtf8(QJsonDocument(safe).toJson(QJsonDocument::Compact));
}

// Most aggregate ids are, and no phone number is.
bool isShortNumber(std::string_view text) {
    return text.size() < 9 && text.find_first_not_of("0123456789") == std::string_view::npos;
}

void maskColumn(TextColumn& column, bool holdsJson) {
    TextColumn safe{.codes = std::move(column.codes)};
    for (int code = 1; code < column.codeCount(); ++code) {
        if (isShortNumber(column.text(code))) {
            safe.bytes += column.text(code);
        } else {
            const QString text = QString::fromUtf8(column.text(code));
            safe.bytes += (holdsJson ? maskedState(text) : masked(text)).toStdString();
        }
        safe.offsets.push_back(static_cast<quint32>(safe.bytes.size()));
    }
    column = std::move(safe);
}

} // namespace

QString masked(const QString& text) {
    QString safe;
    qsizetype copied = 0;
    for (QRegularExpressionMatch match; (match = secretShapes().match(text, copied)).hasMatch() || !match.isValid();) {
        if (!match.isValid()) // What cannot be searched must not be let through.
            return safe + u"[…]"_s;
        safe += QStringView(text).mid(copied, match.capturedStart() - copied);
        safe += match.hasCaptured(1) ? "[email]"_L1 : match.hasCaptured(2) ? "[phone]"_L1 : "[token]"_L1;
        copied = match.capturedEnd();
    }
    return copied == 0 ? text : safe.append(QStringView(text).mid(copied));
}

TablePtr maskedTable(const Table& table, const std::optional<RowRefs>& rows) {
    std::vector<ChunkPtr> chunks = table.chunks();
    std::vector<char> isWanted(chunks.size(), rows ? 0 : 1);
    for (size_t index = 0; rows && index < rows->size(); ++index)
        isWanted[(*rows)[index].chunk()] = 1;
    forEachInParallel(chunks.size(), [&](size_t index) {
        if (isWanted[index] == 0)
            return;
        Chunk safe = *chunks[index];
        for (const auto name : {"lastError"_L1, "failureReason"_L1, "reason"_L1, "beforeState"_L1, "afterState"_L1,
                                "aggregateId"_L1, "actorUsername"_L1}) {
            if (const int column = table.schema().indexOf(name); column >= 0)
                maskColumn(safe.texts[column], name.endsWith("State"_L1));
        }
        chunks[index] = std::make_shared<const Chunk>(std::move(safe));
    });
    return std::make_shared<const Table>(table.schema(), std::move(chunks));
}

} // namespace outbox
