#include "models/workspace/Workspace.h"

#include "models/recovery/Recovery.h"
#include "models/store/Documents.h"
#include "models/sync/Sync.h"
#include "models/sync/TypeFinder.h"
#include "models/workspace/Connection.h"
#include "models/workspace/ServerFiles.h"

#include <QStandardPaths>

namespace outbox {
namespace {

// What each account could last read, so that its stored rows show before the server has been asked.
const QString accessDocuments = u"access"_s;

} // namespace

struct Workspace::Parts {
    Parts(Clock& clock, SecretStore& secrets, const Profile& profile, const QString& folder)
        : files(folder), connection(clock, secrets, profile, folder) {}

    ServerFiles files;
    Connection connection;
    TaskScope& scope = connection.scope();
    Database records{scope, files.records()};
    Documents documents{records};
    Mirror mirror{scope, files.mirror()};
    FailureHistory history{scope, records, mirror};
    ListReader reader{scope, connection.api(), mirror};
    Sync sync{scope, connection.http(), connection.session(), connection.api(), mirror, reader};
    TypeFinder types{scope, connection.http(), mirror, reader, history};
    Journal journal{records};
    std::optional<Recovery> recovery;
    QString viewer = connection.profile().username; // The account whose rows are on screen.
};

Workspace::Workspace(Clock& clock, SecretStore& secrets, const Profile& profile, WorkspaceMode mode,
                     const QString& dataFolder)
    : m_mode(mode), m_parts(std::make_unique<Parts>(
                        clock, secrets, profile,
                        mode == WorkspaceMode::Normal ? serverFolder(dataFolder, profile.server) : QString())),
      m_services(std::make_unique<QObject>()) {
    m_parts->recovery.emplace(RecoveryParts{scope(), http(), session(), api(), mirror(), reader(), m_parts->journal},
                              profile.server.toString(), readOnlyReason());
    connect(&m_parts->journal, &Journal::writeFailed, this, &Workspace::storageFailed);
    connect(&documents(), &Documents::writeFailed, this, &Workspace::storageFailed);
    connect(&mirror(), &Mirror::writeFailed, this, &Workspace::storageFailed);
    connect(&history(), &FailureHistory::writeFailed, this, &Workspace::storageFailed);
    connect(&api(), &AdminApi::accessChanged, this, &Workspace::applyAccess);
    connect(&session(), &Session::stateChanged, this, &Workspace::followAccount);
}

Workspace::~Workspace() {
    scope().close();
    m_services.reset();
}

QString Workspace::defaultDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

QString Workspace::serverFolder(const QString& dataFolder, const ServerUrl& server) {
    const QString origin = server.origin().replace("://"_L1, "_"_L1).replace(u':', u'_');
    return dataFolder + "/servers/"_L1 + QString::fromLatin1(QUrl::toPercentEncoding(origin));
}

Result<> Workspace::forgetMirror(const QString& dataFolder, const ServerUrl& server) {
    const ServerFiles files(serverFolder(dataFolder, server));
    if (const std::optional<Problem> problem = files.lockProblem())
        return fail(*problem);
    Database::removeFiles(files.mirror().path);
    return {};
}

Task<Result<>> Workspace::open() {
    Result<> opened = co_await m_parts->records.open();
    if (opened)
        opened = co_await documents().load();
    if (opened)
        opened = co_await mirror().open();
    if (opened)
        applyAccess();
    co_return opened;
}

void Workspace::start() {
    recovery().startWatching();
    // Beside a large mirror, the history would take the core that is painting the first rows.
    history().load(150ms);
    connect(&sync(), &Sync::refreshed, this, [this] {
        if (history().isLoaded())
            findUnknownTypes();
    });
    sync().start();
}

Task<Result<>> Workspace::findUnknownTypes(bool isAwaited) {
    return m_parts->types.search(isAwaited ? Priority::Bulk : Priority::Background);
}

void Workspace::followAccount() {
    const QString viewer = session().state() == Session::State::SignedOut ? QString() : session().account().username;
    const QString previous = std::exchange(m_parts->viewer, viewer);
    if (viewer == previous)
        return;
    if (viewer.isEmpty())
        documents().remove(accessDocuments, previous);
    for (const List list : allLists)
        api().setAccess(list, Access::Unknown);
    applyAccess();
}

void Workspace::applyAccess() {
    const QString& viewer = m_parts->viewer;
    const QJsonObject remembered = documents().get(accessDocuments, viewer);
    QJsonObject current;
    for (const List list : allLists) {
        const Access access = api().access(list);
        const bool readable = !viewer.isEmpty() && (access == Access::Unknown ? remembered[nameOf(list)].toBool()
                                                                              : access == Access::Granted);
        mirror().setReadable(list, readable);
        if (readable)
            current.insert(nameOf(list), true);
    }
    if (current != remembered)
        documents().put(accessDocuments, viewer, current);
}

std::optional<Problem> Workspace::readOnlyReason() const {
    if (m_mode == WorkspaceMode::SharedPc)
        return Problem{Problem::Kind::ReadOnly,
                       tr("This is a shared-PC sign-in: it can only read, and stores nothing.")};
    return m_parts->files.lockProblem();
}

const Profile& Workspace::profile() const {
    return m_parts->connection.profile();
}

Instant Workspace::now() const {
    return m_parts->connection.http().serverNow();
}

Clock& Workspace::clock() const {
    return m_parts->connection.clock();
}

TaskScope& Workspace::scope() {
    return m_parts->scope;
}

Connection& Workspace::connection() {
    return m_parts->connection;
}

HttpClient& Workspace::http() {
    return m_parts->connection.http();
}

Session& Workspace::session() {
    return m_parts->connection.session();
}

AdminApi& Workspace::api() {
    return m_parts->connection.api();
}

Mirror& Workspace::mirror() {
    return m_parts->mirror;
}

ListReader& Workspace::reader() {
    return m_parts->reader;
}

Sync& Workspace::sync() {
    return m_parts->sync;
}

FailureHistory& Workspace::history() {
    return m_parts->history;
}

Documents& Workspace::documents() {
    return m_parts->documents;
}

Recovery& Workspace::recovery() {
    return *m_parts->recovery;
}

} // namespace outbox
