#pragma once

#include "models/api/SecretStore.h"
#include "models/recovery/Recovery.h"
#include "models/workspace/Workspace.h"
#include "tests/support/FakeClock.h"
#include "tests/support/FaultServer.h"

#include <QTemporaryDir>

namespace outbox::testing {

inline const QString harmlessType = u"PLACE_CONVERSION_RECORDED"_s;
inline const QString emailType = u"EMAIL_VERIFICATION_REQUESTED"_s;
inline const QString pushType = u"MAP_IMAGE_LIKED"_s;
inline const QString deleteType = u"S3_OBJECT_DELETE_REQUESTED"_s;

inline const demo::Options emptyBackend{.events = 0, .hasLiveTraffic = false};

// For a step that a test or benchmark cannot go on without.
inline void must(const Result<>& step) {
    if (!step)
        qFatal("%s", qPrintable(step.error().message()));
}

// An event that failed five times during an outage that is now over.
demo::Event& addFailedEvent(demo::Backend& backend, Instant now, const QString& type, Duration age, qint64 subject = 0);

// A server and the fake clock that everything in a test shares.
struct Office {
    explicit Office(demo::Options options = emptyBackend, bool withTls = false);

    FakeClock clock;
    demo::Backend backend;
    FaultServer server;

    demo::Event& addFailed(const QString& type = harmlessType, Duration age = 4min, qint64 subject = 0) {
        return addFailedEvent(backend, clock.now(), type, age, subject);
    }
    void retryAsColleague(demo::Event& event);
    void startOutage(demo::Handler handler) { backend.worker.outages.push_back({handler, {clock.now()}}); }
    void setLatency(Duration latency);

    // Moves the clock until the task ends.
    template <typename T>
    T await(Task<T> task, Duration limit = 1h) {
        std::optional<std::conditional_t<std::is_void_v<T>, bool, T>> result;
        QObject context;
        whenDone(std::move(task), &context, [&result](auto... value) { result.emplace(std::move(value)...); });
        if (!clock.advanceUntil([&result] { return result.has_value(); }, limit))
            qFatal("A task did not end.");
        if constexpr (!std::is_void_v<T>)
            return std::move(*result);
    }
};

// A keychain that outlives a desk's restarts.
class MemorySecrets final : public SecretStore {
public:
    QHash<QString, QByteArray> secrets;

    Task<QByteArray> read(TaskScope*, QString key) override { co_return secrets.value(key); }
    Task<bool> write(TaskScope*, QString key, QByteArray secret) override {
        secrets[key] = secret;
        co_return true;
    }
};

// One person's console, signed in, with files of its own.
class Desk {
public:
    explicit Desk(Office& office, const QString& username = demo::adminName);

    SkewedClock clock;
    MemorySecrets keychain;
    QTemporaryDir folder;
    Profile profile;

    Workspace* operator->() const { return m_workspace.get(); }
    Workspace& operator*() const { return *m_workspace; }
    const Journal& journal() const { return m_workspace->recovery().journal(); }

    void quit() {
        m_workspace.reset();
        m_office.server.forgetHeld();
    }
    Result<> restart();
    Result<> refresh();
    RunPlan plan(const std::vector<demo::Event*>& events = {}); // None: all that are FAILED.
    const Run& startRun(const RunPlan& plan, const std::set<Verdict>& overridden = {});
    const Run& runToStop(const RunPlan& plan, const std::set<Verdict>& overridden = {});

private:
    Office& m_office;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace outbox::testing
