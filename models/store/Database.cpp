#include "models/store/Database.h"

#include <QFile>
#include <QFileInfo>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

namespace outbox {
namespace {

constexpr auto damageCode = "DAMAGED"_L1;
constexpr int busyTimeoutMs = 5000;

} // namespace

Database::Database(TaskScope& scope, DatabaseOptions options) : m_scope(scope), m_options(std::move(options)) {
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

Database::~Database() {
    m_isClosing = true;
    m_thread.waitForDone();
}

Task<Result<>> Database::open() {
    return m_scope.run(
        [this] {
            const Result<> opened = connect();
            return !opened && m_options.isCache && isDamage(opened.error()) ? recreate() : opened;
        },
        &m_thread);
}

Task<Result<>> Database::rebuild() {
    return m_scope.run([this] { return recreate(); }, &m_thread);
}

bool Database::isDamage(const Problem& problem) {
    return problem.kind == Problem::Kind::Storage && problem.code == damageCode;
}

void Database::removeFiles(const QString& path) {
    for (const auto suffix : {""_L1, "-wal"_L1, "-shm"_L1})
        QFile::remove(path + suffix);
}

Result<> Database::guarded(const std::function<void()>& action) const {
    try {
        action();
        return {};
    } catch (const SQLite::Exception& error) {
        Problem problem{Problem::Kind::Storage, u"%1 (%2)"_s.arg(m_options.path, QString::fromUtf8(error.what()))};
        // A plain SQLITE_ERROR from our fixed statements means that a table or column is gone.
        const int code = error.getErrorCode();
        if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
            problem.code = damageCode;
        return fail(problem);
    }
}

void Database::setInterruptible(bool isInterruptible) {
    constexpr int stepsBetweenLooks = 10'000;
    const auto shouldStop = [](void* self) { return static_cast<Database*>(self)->m_isClosing ? 1 : 0; };
    sqlite3_progress_handler(m_sql->getHandle(), isInterruptible ? stepsBetweenLooks : 0, shouldStop, this);
}

Result<> Database::connect() {
    bool isNewer = false;
    Result<> result = guarded([&] {
        const bool isFile = !m_options.path.isEmpty() && !m_options.workOnCopy;
        const std::string path = m_options.path.toStdString();
        auto sql = std::make_unique<SQLite::Database>(
            isFile ? path : ":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
            busyTimeoutMs);
        if (m_options.workOnCopy && QFileInfo::exists(m_options.path)) {
            SQLite::Database original(path, SQLite::OPEN_READONLY, busyTimeoutMs);
            SQLite::Backup(*sql, original).executeStep();
        }

        const auto version = static_cast<size_t>(sql->execAndGet("PRAGMA user_version").getInt());
        isNewer = version > m_options.migrations.size();
        if (isNewer)
            return;
        if (isFile) {
            QFile::setPermissions(m_options.path, QFile::ReadOwner | QFile::WriteOwner);
            sql->exec("PRAGMA journal_mode = WAL");
            sql->exec(m_options.isCache ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
        }
        for (size_t step = version; step < m_options.migrations.size(); ++step) {
            SQLite::Transaction migration(*sql);
            sql->exec(m_options.migrations[step]);
            sql->exec("PRAGMA user_version = " + std::to_string(step + 1));
            migration.commit();
        }
        m_sql = std::move(sql);
    });
    return isNewer ? fail(Problem::Kind::NewerFormat, m_options.path) : result;
}

Result<> Database::recreate() {
    Q_ASSERT(m_options.isCache);
    m_sql.reset();
    if (std::exchange(m_options.workOnCopy, false))
        m_options.path.clear();
    if (!m_options.path.isEmpty())
        removeFiles(m_options.path);
    return connect();
}

Result<> Database::transact(const std::function<void(SQLite::Database&)>& job) {
    if (!m_sql)
        return fail(Problem::Kind::Storage, m_options.path);
    return guarded([&] {
        SQLite::Transaction transaction(*m_sql);
        job(*m_sql);
        transaction.commit();
    });
}

} // namespace outbox
