#pragma once

#include "models/api/Transport.h"

namespace outbox {

// What the console reads from a JWT. It does not verify one; the server does.
struct AccessToken {
    QByteArray text;
    QString username;
    qint64 userId = 0;
    Duration lifetime{}; // exp - iat, because the desktop's clock may be wrong.
};

// From the body of a login or refresh reply.
Result<AccessToken> decodeAccessToken(const QByteArray& body);

// A Cookie header with the reply's cookies laid over it. The refresh cookie's name, path and flags vary by
// deployment, so all are kept, and sent only to the /auth calls of the server that set them.
QByteArray mergeCookies(const QByteArray& header, const HttpReply& reply);

} // namespace outbox
