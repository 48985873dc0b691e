#pragma once

#include "models/api/ServerUrl.h"
#include "models/store/Database.h"

#include <QLockFile>

namespace outbox {

// A server's folder, private to the OS user, and the lock that lets one process at a time write in it.
class ServerFiles {
    Q_DECLARE_TR_FUNCTIONS(ServerFiles)

public:
    // An empty folder keeps everything in memory.
    explicit ServerFiles(QString folder);
    static void makePrivateFolder(const QString& folder);

    const QString& folder() const { return m_folder; }

    // Why this process works on a copy: another holds the lock, or the folder cannot be written.
    std::optional<Problem> lockProblem() const;

    DatabaseOptions mirror() const;
    DatabaseOptions records() const;

private:
    bool isLockedOut() const { return m_lock && !m_lock->isLocked(); }
    QString pathOf(QLatin1StringView name) const;

    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace outbox
