#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QUrlQuery>

namespace outbox::demo {

struct Request {
    QByteArray method;
    QString path;
    QUrlQuery query;
    QMap<QByteArray, QByteArray> headers; // Names in lower case.
    QByteArray body;

    QString parameter(const QString& name) const { return query.queryItemValue(name, QUrl::FullyDecoded).trimmed(); }
    QString field(QLatin1StringView name) const {
        return QJsonDocument::fromJson(body).object().value(name).toString();
    }
};

struct Response {
    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers{{"Content-Type", "application/json"}};

    static Response json(const QJsonObject& object, int status = 200) {
        return {status, QJsonDocument(object).toJson(QJsonDocument::Compact)};
    }

    static Response error(int status, const char* code) {
        return json({{QStringLiteral("message"), QStringLiteral("요청을 처리할 수 없습니다.")},
                     {QStringLiteral("code"), QLatin1StringView(code)}},
                    status);
    }

    static Response invalidField(const QString& field, bool withCode) {
        QJsonObject object{{QStringLiteral("message"), QStringLiteral("입력값을 확인해 주세요.")},
                           {QStringLiteral("errors"), QJsonObject{{field, QStringLiteral("올바르지 않은 값입니다.")}}}};
        if (withCode)
            object.insert(QStringLiteral("code"), QStringLiteral("VALIDATION_FAILED"));
        return json(object, 400);
    }
};

} // namespace outbox::demo
