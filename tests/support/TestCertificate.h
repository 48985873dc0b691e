#pragma once

#include <QSslConfiguration>
#include <QTemporaryDir>

namespace outbox::testing {

// A private authority and a certificate that it signed for 127.0.0.1, made once by openssl.
class TestCertificate {
public:
    static const TestCertificate& instance();

    QString caFile() const { return m_folder.filePath(QStringLiteral("ca.pem")); }
    QString certificateFile() const { return m_folder.filePath(QStringLiteral("server.pem")); }
    QString keyFile() const { return m_folder.filePath(QStringLiteral("server.key")); }
    QSslConfiguration serverConfiguration() const;

private:
    TestCertificate();

    QTemporaryDir m_folder;
};

} // namespace outbox::testing
