#include "models/api/AccessToken.h"

#include "models/api/Decode.h"

#include <QNetworkCookie>
#include <QRegularExpression>

namespace outbox {

Result<AccessToken> decodeAccessToken(const QByteArray& body) {
    const Result<QJsonObject> reply = decodeObject(body);
    if (!reply)
        return fail(reply.error());

    // The token goes into a header, so nothing but a JWT's own alphabet may pass.
    static const QRegularExpression jwt(uR"(\A[\w=-]+\.([\w=-]+)\.[\w=-]*\z)"_s);
    const QString text = reply->value("accessToken"_L1).toString();
    const QByteArray payload = jwt.match(text).captured(1).toLatin1();
    const Result<QJsonObject> claims = decodeObject(QByteArray::fromBase64(payload, QByteArray::Base64UrlEncoding));
    if (!claims)
        return fail(wrongField(u"accessToken"_s, reply->value("accessToken"_L1), u"JWT"_s));

    for (const auto name : {"iat"_L1, "exp"_L1}) {
        if (claims->value(name).toInteger(-1) < 0)
            return fail(wrongField("accessToken."_L1 + name, claims->value(name), u"int"_s));
    }
    bool isNumber = false;
    const qint64 userId = claims->value("sub"_L1).toString().toLongLong(&isNumber);
    if (!isNumber)
        return fail(wrongField(u"accessToken.sub"_s, claims->value("sub"_L1), u"user id"_s));
    if (!claims->value("username"_L1).isString())
        return fail(wrongField(u"accessToken.username"_s, claims->value("username"_L1), u"string"_s));

    constexpr qint64 aYear = 365 * 24 * 3600;
    const qint64 seconds = claims->value("exp"_L1).toInteger() - claims->value("iat"_L1).toInteger();
    return AccessToken{text.toLatin1(), claims->value("username"_L1).toString(), userId,
                       std::chrono::seconds{std::clamp<qint64>(seconds, 1, aYear)}};
}

QByteArray mergeCookies(const QByteArray& header, const HttpReply& reply) {
    QByteArrayList pairs = header.isEmpty() ? QByteArrayList() : header.split(';');
    for (QByteArray& pair : pairs)
        pair = pair.trimmed();
    for (const QByteArray& line : reply.headers.value("set-cookie").split('\n')) {
        for (const QNetworkCookie& cookie : QNetworkCookie::parseCookies(line)) {
            pairs.removeIf([&](const QByteArray& pair) { return pair.startsWith(cookie.name() + '='); });
            if (!cookie.value().isEmpty())
                pairs.append(cookie.toRawForm(QNetworkCookie::NameAndValueOnly));
        }
    }
    return pairs.join("; ");
}

} // namespace outbox
