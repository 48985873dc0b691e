#pragma once

#include "app/demo/Backend.h"
#include "models/api/ServerUrl.h"

#include <QSslConfiguration>
#include <QTcpServer>
#include <QTcpSocket>

namespace outbox::testing {

// One request at the fault server. A hook decides what becomes of it.
class Call {
public:
    demo::Request request;

    bool isRetry() const { return request.method == "POST" && request.path.endsWith("/retry"_L1); }
    demo::Response commit() const { return m_backend->handle(request); }
    void reply(const demo::Response& response) const;
    void replyCut(const demo::Response& response) const; // Half of the body, then the connection closes.
    void pass() const { reply(commit()); }
    void hangUp() const;
    void write(const QByteArray& bytes) const;
    // Lets the fake clock move while the request waits. Any of the above ends the wait.
    void hold() const;

private:
    friend class FaultServer;
    demo::Backend* m_backend = nullptr;
    QPointer<QTcpSocket> m_socket;
    Duration m_deadline{}; // The client's.
};

// The demo backend behind a real socket that misbehaves on demand.
class FaultServer : public QObject {
public:
    FaultServer(Clock& clock, demo::Backend& backend, const std::optional<QSslConfiguration>& tls = {});

    std::function<void(Call)> hook = [](const Call& call) { call.pass(); };
    int requests = 0;
    QHash<QByteArray, int> postsByRequestId;
    QHash<QString, int> postsByEvent;

    ServerUrl url() const;
    int posts() const;
    // The requests that are held, and that their clients are still waiting for.
    int held() const;
    void forgetHeld();
    void setReachable(bool reachable);

private:
    void read(QTcpSocket* socket);

    Clock& m_clock;
    demo::Backend& m_backend;
    QTcpServer* m_listener;
    quint16 m_port = 0;
    bool m_isTls;
};

} // namespace outbox::testing
