#pragma once

#include "models/store/Database.h"

#include <QJsonObject>

namespace outbox {

// The small things that people keep about a server (notes, views, incidents), as JSON by kind and key. Reads come
// from memory; writes go to the records file.
class Documents : public QObject {
    Q_OBJECT

public:
    explicit Documents(Database& records) : m_records(records) {}

    Task<Result<>> load();

    QMap<QString, QJsonObject> all(const QString& kind) const { return m_documents.value(kind); }
    QJsonObject get(const QString& kind, const QString& key) const { return all(kind).value(key); }

    // Both take effect in memory at once. A write that fails also emits writeFailed.
    Task<Result<>> put(QString kind, QString key, QJsonObject document);
    Task<Result<>> remove(QString kind, QString key);

signals:
    void changed(const QString& kind);
    void writeFailed(const outbox::Problem& problem);

private:
    Task<Result<>> write(QString kind, QString key, std::optional<QJsonObject> document);

    Database& m_records;
    QMap<QString, QMap<QString, QJsonObject>> m_documents;
};

} // namespace outbox
