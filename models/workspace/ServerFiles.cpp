#include "models/workspace/ServerFiles.h"

#include "models/store/Migrations.h"

#include <QDir>

namespace outbox {

ServerFiles::ServerFiles(QString folder) : m_folder(std::move(folder)) {
    if (m_folder.isEmpty())
        return;
    makePrivateFolder(m_folder);
    m_lock = std::make_unique<QLockFile>(pathOf("writer.lock"_L1));
    m_lock->setStaleLockTime(0); // Stale only when its process is gone.
    m_lock->tryLock();
}

void ServerFiles::makePrivateFolder(const QString& folder) {
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

std::optional<Problem> ServerFiles::lockProblem() const {
    if (!isLockedOut())
        return std::nullopt;
    if (m_lock->error() != QLockFile::LockFailedError)
        return Problem{Problem::Kind::Storage, m_folder};
    return Problem{
        Problem::Kind::ReadOnly,
        tr("Another Outbox Console has this server open, so this one can only read. Retry from that one, or close it first.")};
}

DatabaseOptions ServerFiles::mirror() const {
    return {pathOf("mirror.sqlite"_L1), isLockedOut(), mirrorMigrations(), true};
}

DatabaseOptions ServerFiles::records() const {
    return {pathOf("records.sqlite"_L1), isLockedOut(), recordsMigrations(), false};
}

QString ServerFiles::pathOf(QLatin1StringView name) const {
    return m_folder.isEmpty() ? QString() : m_folder + u'/' + name;
}

} // namespace outbox
