#pragma once

#include "models/domain/Problem.h"
#include "models/workspace/Profile.h"

#include <QCoreApplication>

namespace outbox {

// The profiles of this OS user, in one JSON file. A file that cannot be understood is never overwritten.
class ProfileStore {
    Q_DECLARE_TR_FUNCTIONS(ProfileStore)

public:
    explicit ProfileStore(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}
    static QString defaultFolder();

    Result<std::vector<Profile>> all() const;
    Result<Profile> named(const QString& name) const;
    // Replaces the profile of the former name, or adds one.
    Result<> save(const Profile& profile, const QString& formerName = {}) const;
    Result<> remove(const QString& name) const;

    // For a colleague: without the username, and with the CA's certificates in place of their path.
    static Result<> exportTo(const Profile& profile, const QString& path);
    Result<Profile> importFrom(const QString& path) const;

private:
    QString path() const;
    Result<> write(const std::vector<Profile>& profiles) const;

    QString m_folder;
};

} // namespace outbox
