#pragma once

#include "models/async/TaskScope.h"
#include "models/domain/Problem.h"

#include <QScopeGuard>

#include <atomic>
#include <memory>

namespace SQLite {
class Database;
}

namespace outbox {

struct DatabaseOptions {
    QString path;            // Empty: in memory.
    bool workOnCopy = false; // Another process holds the files.

    // The script at index n takes the schema from version n to n + 1. A released script never changes.
    std::vector<std::string> migrations;

    // A cache is rebuilt when damaged and may lose its last writes in a power cut. Anything else is synced at every
    // commit, and refused untouched when damaged.
    bool isCache = false;
};

// One SQLite file on a thread of its own. Jobs run in the order they were asked for.
class Database {
public:
    Database(TaskScope& scope, DatabaseOptions options);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Task<Result<>> open();

    // Throws away a cache's file and starts an empty one.
    Task<Result<>> rebuild();

    // Runs `T job(SQLite::Database&)` in a transaction. An SQLite error rolls it back and comes out as a Problem.
    template <typename Job, typename T = std::invoke_result_t<Job, SQLite::Database&>>
    Task<Result<T>> run(Job job) {
        return m_scope.run(
            [this, job = std::move(job)]() mutable -> Result<T> {
                if constexpr (std::is_void_v<T>) {
                    return transact(job);
                } else {
                    std::optional<T> value;
                    const Result<> done = transact([&](SQLite::Database& sql) { value.emplace(job(sql)); });
                    return done ? Result<T>(std::move(*value)) : fail(done.error());
                }
            },
            &m_thread);
    }

    // The same for a job that only reads. Closing interrupts it, where a write is always waited for.
    template <typename Job>
    auto read(Job job) {
        return run([this, job = std::move(job)](SQLite::Database& sql) {
            setInterruptible(true);
            const QScopeGuard untilDone([this] { setInterruptible(false); });
            return job(sql);
        });
    }

    static bool isDamage(const Problem& problem);
    static void removeFiles(const QString& path);

private:
    Result<> guarded(const std::function<void()>& action) const;
    void setInterruptible(bool isInterruptible);
    Result<> connect();
    Result<> recreate();
    Result<> transact(const std::function<void(SQLite::Database&)>& job);

    TaskScope& m_scope;
    DatabaseOptions m_options;
    std::unique_ptr<SQLite::Database> m_sql;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_thread;
};

} // namespace outbox
