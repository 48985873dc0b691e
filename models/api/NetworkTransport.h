#pragma once

#include "models/api/ServerUrl.h"
#include "models/api/Transport.h"

#include <QNetworkAccessManager>
#include <QSslConfiguration>

namespace outbox {

class NetworkTransport final : public Transport {
    Q_DECLARE_TR_FUNCTIONS(NetworkTransport)

public:
    static constexpr Duration readDeadline = 30s;
    static constexpr Duration postDeadline = 65s; // The gateway waits 60 s, and its verdict is worth hearing.
    static constexpr qint64 largestReply = 8 << 20;

    NetworkTransport(TaskScope& scope, ServerUrl server, QString caFile);

    Task<Result<HttpReply>> send(HttpRequest request) override;

    // The system's authorities, and those in the PEM file if one is named.
    static Result<QSslConfiguration> tlsTrusting(const QString& caFile);

private:
    QNetworkRequest prepare(const HttpRequest& request) const;

    TaskScope& m_scope;
    ServerUrl m_server;
    QString m_caFile;
    std::optional<QSslConfiguration> m_tls;
    QNetworkAccessManager m_network;
};

} // namespace outbox
