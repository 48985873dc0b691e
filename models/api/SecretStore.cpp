#include "models/api/SecretStore.h"

#include <qt6keychain/keychain.h>

namespace outbox {
namespace {

// Long enough for a person to unlock the keyring.
constexpr Duration keychainPatience = 60s;

struct KeychainAnswer {
    bool finished = false;
    QKeychain::Error error = QKeychain::OtherError;
    QByteArray secret;
};

// The job deletes itself when it ends. It must not be deleted sooner, even when we stop waiting.
Task<KeychainAnswer> runKeychainJob(TaskScope* scope, QKeychain::Job* job, QString key) {
    const auto answer = std::make_shared<KeychainAnswer>();
    const Wakeup ended = scope->makeWorkWakeup();
    QObject::connect(job, &QKeychain::Job::finished, scope, [answer, ended, job] {
        const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        *answer = {true, job->error(), reading ? reading->textData().toUtf8() : QByteArray()};
        ended.wake();
    });
    scope->clock().callAfter(keychainPatience, job, [ended] { ended.wake(); });
    job->setKey("outbox-console/"_L1 + key); // Windows ignores the service name.
    job->setInsecureFallback(false);
    job->start();
    co_await ended;
    co_return *answer;
}

const QString keychainService = u"Outbox Console"_s;

} // namespace

// Jobs share one queue, so after one has hung there is no use in starting another.
Task<QByteArray> KeychainStore::read(TaskScope* scope, QString key) {
    if (m_stuck)
        co_return QByteArray();
    auto* job = new QKeychain::ReadPasswordJob(keychainService);
    const KeychainAnswer answer = co_await runKeychainJob(scope, job, key);
    m_stuck = !answer.finished;
    co_return answer.error == QKeychain::NoError ? answer.secret : QByteArray();
}

Task<bool> KeychainStore::write(TaskScope* scope, QString key, QByteArray secret) {
    if (m_stuck)
        co_return false;
    QKeychain::Job* job = nullptr;
    if (secret.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(keychainService);
    } else {
        auto* writing = new QKeychain::WritePasswordJob(keychainService);
        writing->setTextData(QString::fromUtf8(secret));
        job = writing;
    }
    const KeychainAnswer answer = co_await runKeychainJob(scope, job, key);
    m_stuck = !answer.finished;
    co_return answer.error == QKeychain::NoError;
}

} // namespace outbox
