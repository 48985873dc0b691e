#pragma once

#include "models/async/TaskScope.h"

#include <QByteArray>

namespace outbox {

// Where refresh cookies are kept between runs.
class SecretStore {
public:
    virtual ~SecretStore() = default;

    // Empty when there is none, or when the store cannot be reached.
    virtual Task<QByteArray> read(TaskScope* scope, QString key) = 0;

    // False when the secret will not outlive the program. An empty secret removes the entry.
    virtual Task<bool> write(TaskScope* scope, QString key, QByteArray secret) = 0;
};

// The OS keychain, and never a plain file.
class KeychainStore final : public SecretStore {
public:
    Task<QByteArray> read(TaskScope* scope, QString key) override;
    Task<bool> write(TaskScope* scope, QString key, QByteArray secret) override;

private:
    bool m_stuck = false;
};

// For the demo and for a shared PC.
class NoSecretStore final : public SecretStore {
public:
    Task<QByteArray> read(TaskScope*, QString) override { co_return QByteArray(); }
    Task<bool> write(TaskScope*, QString, QByteArray) override { co_return false; }
};

} // namespace outbox
