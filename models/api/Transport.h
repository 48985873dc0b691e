#pragma once

#include "models/async/TaskScope.h"
#include "models/domain/Problem.h"

#include <QByteArray>
#include <QList>

namespace outbox {

struct HttpRequest {
    QString path; // Below the base path, already percent-encoded.
    QList<std::pair<QString, QString>> query;
    QMap<QByteArray, QByteArray> headers;
    std::optional<QByteArray> postBody; // JSON, never empty. Without one the request is a GET.
};

struct HttpReply {
    int status = 0;
    QMap<QByteArray, QByteArray> headers; // Names in lower case.
    QByteArray body;
};

// Puts one request on the wire. A POST goes at most once. Any complete reply is a success, whatever its status.
class Transport {
public:
    virtual ~Transport() = default;
    virtual Task<Result<HttpReply>> send(HttpRequest request) = 0;
};

} // namespace outbox
