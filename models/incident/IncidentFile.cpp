#include "models/incident/IncidentFile.h"

#include "models/api/Decode.h"
#include "models/export/SafeFile.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QJsonDocument>

namespace outbox {
namespace {

struct IncidentFile {
    Q_DECLARE_TR_FUNCTIONS(IncidentFile)
};

constexpr int incidentFormatVersion = 1;
constexpr qint64 longestIncidentLine = 4 << 20;

struct StoredTable {
    QLatin1StringView name;
    TablePtr IncidentData::*table;
    const Schema& (*schema)();
};

constexpr std::array<StoredTable, 5> storedTables{
    {{"failures"_L1, &IncidentData::failures, &Failure::schema},
     {"deliveryErrors"_L1, &IncidentData::deliveryErrors, &Delivery::schema},
     {"retries"_L1, &IncidentData::retries, &AuditEntry::schema},
     {"unrecovered"_L1, &IncidentData::unrecovered, &OutboxEvent::schema},
     {"undelivered"_L1, &IncidentData::undelivered, &Delivery::schema}}};

// Reads and writes lines, and sums them without their endings, which a copy between systems may change.
class SummedLines {
public:
    explicit SummedLines(QIODevice& device) : m_device(device) {}

    Result<> write(const QJsonObject& object) {
        const QByteArray line = QJsonDocument(object).toJson(QJsonDocument::Compact);
        m_sum.addData(line);
        if (line.size() >= longestIncidentLine || m_device.pos() + line.size() >= largestIncidentFile)
            return invalid(IncidentFile::tr("The incident is too large for one file. Shorten its period."));
        return writeBytes(m_device, QByteArray(line + '\n'));
    }

    QJsonObject read() {
        QByteArray line;
        while (line.isEmpty() && !m_device.atEnd())
            line = m_device.readLine().trimmed();
        const QJsonObject object =
            line.size() < longestIncidentLine ? QJsonDocument::fromJson(line).object() : QJsonObject();
        m_sum.addData(QJsonDocument(object).toJson(QJsonDocument::Compact));
        return object;
    }

    QJsonObject sum() const { return {{u"sha256"_s, QString::fromLatin1(m_sum.result().toHex())}}; }

private:
    QIODevice& m_device;
    QCryptographicHash m_sum{QCryptographicHash::Sha256};
};

TablePtr readStoredTable(SummedLines& lines, const Schema& schema, qint64 count) {
    ChunkBuilder builder(schema);
    std::optional<RowKey> previous;
    for (qint64 index = 0; index < count; ++index) {
        const Result<Cells> row = decodeRow(schema, lines.read());
        if (!row || (previous && RowKey::of(schema, *row).time > previous->time))
            return nullptr;
        previous = RowKey::of(schema, *row);
        builder.addRow(*row);
    }
    return count < 0 ? nullptr : std::make_shared<const Table>(schema, builder.finish());
}

} // namespace

Result<> saveIncidentFile(const IncidentData& data, const QString& path) {
    QJsonObject heading{{u"format"_s, incidentFileEnding},
                        {u"version"_s, incidentFormatVersion},
                        {u"incident"_s, data.incident.toJson()},
                        {u"server"_s, data.server},
                        {u"asOf"_s, toUtcText(data.asOf)},
                        {u"knowsRetries"_s, data.knowsRetries},
                        {u"masked"_s, data.isMasked}};
    for (const StoredTable& stored : storedTables)
        heading.insert(stored.name, (data.*stored.table)->size());
    return writeWholeFile(path, [&](QIODevice& file) {
        SummedLines lines(file);
        Result<> written = lines.write(heading);
        for (const StoredTable& stored : storedTables) {
            const Table& table = *(data.*stored.table);
            for (const RowRef ref : table.select())
                written = written.and_then([&] { return lines.write(encodeRow(table.schema(), table.cells(ref))); });
        }
        return written.and_then([&] { return lines.write(lines.sum()); });
    });
}

Result<IncidentData> openIncidentFile(const QString& path) {
    return readWholeFile(path, largestIncidentFile).and_then([&](const QByteArray& bytes) {
        return parseIncidentFile(bytes, path);
    });
}

Result<IncidentData> parseIncidentFile(const QByteArray& bytes, const QString& name) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    SummedLines lines(buffer);
    const QJsonObject heading = lines.read();
    if (heading["format"_L1] != incidentFileEnding)
        return invalid(IncidentFile::tr("%1 is not an incident file, or is damaged.").arg(name));
    if (heading["version"_L1].toDouble() > incidentFormatVersion)
        return fail(Problem::Kind::NewerFormat, name);

    const auto damaged = invalid(
        IncidentFile::tr("%1 is damaged: it was cut short or changed. Save it again from the console that made it.")
            .arg(name));
    const std::optional<Incident> incident = Incident::fromJson(heading["incident"_L1].toObject());
    const std::optional<Instant> asOf = parseServerTime(heading["asOf"_L1].toString());
    if (!incident || !asOf)
        return damaged;
    IncidentData data{*incident, heading["server"_L1].toString(), *asOf, heading["knowsRetries"_L1].toBool(),
                      heading["masked"_L1].toBool()};
    for (const StoredTable& stored : storedTables) {
        data.*stored.table = readStoredTable(lines, stored.schema(), heading[stored.name].toInteger(-1));
        if (!(data.*stored.table))
            return damaged;
    }
    const QJsonObject expected = lines.sum();
    return lines.read() == expected ? Result<IncidentData>(data) : damaged;
}

} // namespace outbox
