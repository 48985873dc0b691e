#pragma once

#include "models/domain/Problem.h"
#include "models/workspace/Profile.h"

#include "models/async/TaskScope.h"

namespace outbox {

class AdminApi;
class Connection;
class Documents;
class FailureHistory;
class HttpClient;
class ListReader;
class Mirror;
class Recovery;
class SecretStore;
class Session;
class Sync;

enum class WorkspaceMode {
    Normal,
    Demo,     // Everything in memory, so that demo data never mixes with a real server's.
    SharedPc, // In memory and read-only.
};

// Everything about one server, wired together. The window and the command line both work through it.
// Widgets must die before it, and it must not be destroyed from inside one of its own signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    // The data folder is the one for all servers; see defaultDataFolder().
    Workspace(Clock& clock, SecretStore& secrets, const Profile& profile, WorkspaceMode mode,
              const QString& dataFolder);
    ~Workspace() override;

    static QString defaultDataFolder();
    static QString serverFolder(const QString& dataFolder, const ServerUrl& server);

    // "Forget this server", for one that is not open: removes its mirror and keeps its records.
    static Result<> forgetMirror(const QString& dataFolder, const ServerUrl& server);

    // Opens the files, without the network. Sign in next, then start() or use the services one call at a time.
    Task<Result<>> open();

    // For a window: live refresh, the failure history and the following of retries.
    void start();

    // See TypeFinder. start() does this in the background; a report calls it after history().load() and a refresh.
    Task<Result<>> findUnknownTypes(bool isAwaited = false);

    const Profile& profile() const;
    WorkspaceMode mode() const { return m_mode; }

    // Why nothing can be retried or kept from here: a shared PC, or another process holds the server's files and
    // this one works on a temporary copy.
    std::optional<Problem> readOnlyReason() const;

    // The server's time, which is what its rows must be compared with.
    Instant now() const;

    Clock& clock() const;
    TaskScope& scope();
    Connection& connection();
    HttpClient& http();
    Session& session();
    AdminApi& api();
    Mirror& mirror();
    ListReader& reader();
    Sync& sync();
    FailureHistory& history();
    Documents& documents();
    Recovery& recovery();

    // The one instance of a service that several pages share, made on first use as `Service(Workspace&)`. It may
    // run coroutines on scope(): it dies after they have been unwound.
    template <typename Service>
    Service& service() {
        if (auto* existing = m_services->findChild<Service*>(QString(), Qt::FindDirectChildrenOnly))
            return *existing;
        auto* made = new Service(*this);
        made->setParent(m_services.get());
        return *made;
    }

signals:
    // Something could not be written to disk.
    void storageFailed(const outbox::Problem& problem);

private:
    struct Parts;

    void followAccount();
    void applyAccess();

    WorkspaceMode m_mode;
    std::unique_ptr<Parts> m_parts;
    std::unique_ptr<QObject> m_services;
};

} // namespace outbox
