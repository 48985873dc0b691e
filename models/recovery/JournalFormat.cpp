#include "models/recovery/JournalFormat.h"

#include "models/api/Decode.h"
#include "models/export/JsonLine.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace outbox {
namespace {

// In the order of each enum.
constexpr std::array stateNames{"sending"_L1,     "accepted"_L1, "refused"_L1,
                                "not_applied"_L1, "unknown"_L1,  "unresolved"_L1};
constexpr std::array proofNames{"none"_L1, "reply"_L1, "request_id"_L1, "same_account"_L1};
constexpr std::array outcomeNames{"queued"_L1,       "attempt_failed"_L1,       "done"_L1,        "delivered"_L1,
                                  "nothing_sent"_L1, "no_delivery_recorded"_L1, "failed_again"_L1};
constexpr std::array skipNames{"advice"_L1, "changed"_L1, "gone"_L1, "locked"_L1, "unreadable"_L1};
constexpr std::array runStateNames{"running"_L1, "paused"_L1, "finished"_L1, "cancelled"_L1};
constexpr std::array pauseNames{"operator"_L1,     "restart"_L1,           "trial_failed"_L1,
                                "inconclusive"_L1, "failures_returned"_L1, "unknown_command"_L1,
                                "refusals"_L1,     "worker_busy"_L1,       "problem"_L1};
constexpr std::array problemNames{"http"_L1,      "unreachable"_L1,  "tls"_L1,       "no_reply"_L1,
                                  "timed_out"_L1, "too_large"_L1,    "malformed"_L1, "sign_in_needed"_L1,
                                  "storage"_L1,   "newer_format"_L1, "read_only"_L1, "cancelled"_L1,
                                  "invalid"_L1};

QString nameIn(const auto& names, auto value) {
    return names.at(static_cast<size_t>(value));
}

QJsonObject eventToJson(const OutboxEvent& event) {
    std::string line;
    appendJsonLine(line, OutboxEvent::schema().serverColumns(), toCells(event));
    return QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
}

QJsonValue problemToJson(const std::optional<Problem>& problem) {
    if (!problem)
        return {};
    QJsonObject fields;
    for (auto error = problem->fieldErrors.begin(); error != problem->fieldErrors.end(); ++error)
        fields.insert(error.key(), error.value());
    return QJsonObject{{u"kind"_s, nameIn(problemNames, problem->kind)},
                       {u"detail"_s, problem->detail},
                       {u"status"_s, problem->status},
                       {u"code"_s, problem->code},
                       {u"message"_s, problem->serverMessage},
                       {u"errors"_s, fields},
                       {u"request"_s, problem->request},
                       {u"requestId"_s, problem->requestId},
                       {u"neverSent"_s, problem->neverSent}};
}

// Remembers whether everything that was asked of it could be read.
class StoredObject {
public:
    explicit StoredObject(QJsonObject object) : m_object(std::move(object)) {}

    QJsonValue value(const char* key) const { return m_object.value(QLatin1StringView(key)); }
    QString text(const char* key) const { return value(key).toString(); }
    std::optional<Instant> optionalTime(const char* key) const { return parseServerTime(text(key)); }
    Instant time(const char* key) { return required(optionalTime(key)); }

    template <typename Enum>
    Enum choice(const char* key, const auto& names) {
        const auto name = std::ranges::find(names, text(key));
        return required(name == names.end() ? std::nullopt : std::optional(static_cast<Enum>(name - names.begin())));
    }

    Verdict verdict(const QJsonValue& code) { return required(verdictFromCode(code.toString())); }

    OutboxEvent event() {
        const Result<Cells> row = decodeRow(OutboxEvent::schema(), value("event").toObject());
        return required(row ? std::optional(fromCells<OutboxEvent>(*row)) : std::nullopt);
    }

    std::optional<Problem> problem() const {
        if (!value("problem").isObject())
            return std::nullopt;
        StoredObject stored(value("problem").toObject());
        Problem problem{stored.choice<Problem::Kind>("kind", problemNames),
                        stored.text("detail"),
                        stored.value("status").toInt(),
                        stored.text("code"),
                        stored.text("message"),
                        {},
                        stored.text("request"),
                        stored.text("requestId"),
                        stored.value("neverSent").toBool()};
        const QJsonObject errors = stored.value("errors").toObject();
        for (auto error = errors.begin(); error != errors.end(); ++error)
            problem.fieldErrors.insert(error.key(), error.value().toString());
        return problem;
    }

    template <typename T>
    std::optional<T> ifSound(T read) const {
        return m_isSound ? std::optional(std::move(read)) : std::nullopt;
    }

private:
    template <typename T>
    T required(std::optional<T> read) {
        m_isSound = m_isSound && read.has_value();
        return std::move(read).value_or(T{});
    }

    QJsonObject m_object;
    bool m_isSound = true;
};

} // namespace

QString stateName(CommandState state) {
    return nameIn(stateNames, state);
}

QString outcomeName(Outcome outcome) {
    return nameIn(outcomeNames, outcome);
}

QJsonObject toJson(const Command& command) {
    return {{u"requestId"_s, command.requestId},
            {u"runId"_s, command.runId},
            {u"server"_s, command.server},
            {u"actor"_s, command.actor},
            {u"actorId"_s, command.actorId},
            {u"reason"_s, command.reason},
            {u"event"_s, eventToJson(command.event)},
            {u"sentAt"_s, toUtcText(command.sentAt)},
            {u"state"_s, stateName(command.state)},
            {u"problem"_s, problemToJson(command.problem)},
            {u"proof"_s, nameIn(proofNames, command.proof)},
            {u"acceptedAt"_s, command.acceptedAt ? toUtcText(*command.acceptedAt) : QJsonValue()},
            {u"auditLogId"_s, command.auditLogId ? *command.auditLogId : QJsonValue()},
            {u"hitOtherFailure"_s, command.hitOtherFailure},
            {u"retriedBy"_s, command.retriedBy},
            {u"outcome"_s, outcomeName(command.outcome)},
            {u"outcomeDetail"_s, command.outcomeDetail},
            {u"wasPurged"_s, command.wasPurged}};
}

std::optional<Command> commandFromJson(const QJsonObject& object) {
    StoredObject stored(object);
    const QJsonValue auditLogId = stored.value("auditLogId");
    Command command{stored.text("requestId"),
                    stored.text("runId"),
                    stored.text("server"),
                    stored.text("actor"),
                    stored.value("actorId").toInteger(),
                    stored.text("reason"),
                    stored.event(),
                    stored.time("sentAt"),
                    stored.choice<CommandState>("state", stateNames),
                    stored.problem(),
                    stored.choice<Proof>("proof", proofNames),
                    stored.optionalTime("acceptedAt"),
                    auditLogId.isDouble() ? std::optional(auditLogId.toInteger()) : std::nullopt,
                    stored.value("hitOtherFailure").toBool(),
                    stored.text("retriedBy"),
                    stored.choice<Outcome>("outcome", outcomeNames),
                    stored.text("outcomeDetail"),
                    stored.value("wasPurged").toBool()};
    return stored.ifSound(std::move(command));
}

QJsonObject toJson(const RunItem& item) {
    QJsonObject object{{u"event"_s, eventToJson(item.event)}, {u"group"_s, item.group}};
    if (item.skip) {
        object.insert(u"skip", nameIn(skipNames, item.skip->cause));
        object.insert(u"verdict", verdictCode(item.skip->verdict));
        object.insert(u"detail", item.skip->detail);
    }
    return object;
}

std::optional<RunItem> runItemFromJson(const QJsonObject& object) {
    StoredObject stored(object);
    RunItem item{stored.event(), stored.value("group").toInt()};
    if (object.contains(u"skip"))
        item.skip = {stored.choice<Skip::Cause>("skip", skipNames), stored.verdict(stored.value("verdict")),
                     stored.text("detail")};
    return stored.ifSound(std::move(item));
}

QJsonObject toJson(const Run& run) {
    QJsonArray overridden;
    for (const Verdict verdict : run.overridden)
        overridden.append(verdictCode(verdict));
    return {{u"id"_s, run.id},
            {u"actor"_s, run.actor},
            {u"reason"_s, run.reason},
            {u"confirmedAt"_s, toUtcText(run.confirmedAt)},
            {u"overridden"_s, overridden},
            {u"state"_s, nameIn(runStateNames, run.state)},
            {u"pauseCause"_s, nameIn(pauseNames, run.pauseCause)},
            {u"problem"_s, problemToJson(run.problem)}};
}

std::optional<Run> runFromJson(const QJsonObject& object) {
    StoredObject stored(object);
    Run run{stored.text("id"),
            stored.text("actor"),
            stored.text("reason"),
            stored.time("confirmedAt"),
            {},
            stored.choice<RunState>("state", runStateNames),
            stored.choice<PauseCause>("pauseCause", pauseNames),
            stored.problem()};
    for (const QJsonValue code : stored.value("overridden").toArray())
        run.overridden.insert(stored.verdict(code));
    return stored.ifSound(std::move(run));
}

} // namespace outbox
