#pragma once

#include "app/demo/Backend.h"
#include "models/domain/Problem.h"
#include "models/workspace/Profile.h"

#include <QThread>

#include <future>

namespace outbox::demo {

// The demo backend on a loopback port and a thread of its own, in real time.
class DemoServer : private QThread {
public:
    explicit DemoServer(Options options = {}, quint16 port = 0);
    ~DemoServer() override;

    // Waits only for the port. Requests queue up there until the data is ready.
    Result<Profile> profile() const;
    void waitUntilServing() const { m_serving.wait(); }

private:
    void run() override;

    Options m_options;
    quint16 m_port;
    std::promise<Result<quint16>> m_listenPromise;
    std::shared_future<Result<quint16>> m_listening = m_listenPromise.get_future();
    std::promise<void> m_servePromise;
    std::future<void> m_serving = m_servePromise.get_future();
};

} // namespace outbox::demo
