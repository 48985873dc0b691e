#pragma once

#include "models/api/Transport.h"
#include "models/domain/Rows.h"

#include <QJsonObject>

namespace outbox {

struct ListPage {
    std::vector<Cells> rows;
    qint64 totalCount = 0;
    bool hasNext = false;
};

// Decoding is strict: a missing or mistyped required field is a Malformed problem that names it. Unknown fields
// and unknown enum values pass.
Result<QJsonObject> decodeObject(const QByteArray& body);
Result<Cells> decodeRow(const Schema& schema, const QJsonObject& object, const QString& path = {});
Result<ListPage> decodePage(List list, const QByteArray& body);

// Fills in the columns that the console works out from the server's.
void addDerivedCells(const Schema& schema, Cells& row);

// Says that a field is missing, null or not of the expected type. The value is not quoted: it may be a secret.
Problem wrongField(const QString& path, const QJsonValue& found, const QString& expected);

// Every departure from the contract in a list reply, where decodePage stops at the first.
QStringList departuresOfPage(List list, const QByteArray& body);

// Any of the error shapes of the backend and its proxies.
Problem decodeError(const HttpReply& reply);

} // namespace outbox
