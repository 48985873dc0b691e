#include "models/recovery/Journal.h"

#include "models/domain/Log.h"
#include "models/recovery/JournalFormat.h"

#include <QJsonDocument>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

namespace outbox {
namespace {

struct StoredJournal {
    std::deque<Run> runs;
    std::deque<Command> commands;
};

std::string jsonTextOf(const auto& value) {
    return QJsonDocument(toJson(value)).toJson(QJsonDocument::Compact).toStdString();
}

template <typename T>
T parseStored(const SQLite::Statement& row, std::optional<T> (*parse)(const QJsonObject&)) {
    std::optional<T> value = parse(QJsonDocument::fromJson(row.getColumn(0).getText()).object());
    if (!value)
        throw SQLite::Exception("the journal is damaged", SQLITE_CORRUPT);
    return std::move(*value);
}

void execute(SQLite::Statement& statement, const std::vector<std::string>& values) {
    for (size_t index = 0; index < values.size(); ++index)
        statement.bind(static_cast<int>(index) + 1, values[index]);
    statement.exec();
    statement.reset();
}

StoredJournal readStoredJournal(SQLite::Database& sql) {
    StoredJournal stored;
    SQLite::Statement items(sql, "SELECT json FROM run_items WHERE runId = ? ORDER BY position");
    for (SQLite::Statement runs(sql, "SELECT json FROM runs ORDER BY rowid"); runs.executeStep(); items.reset()) {
        Run& run = stored.runs.emplace_back(parseStored(runs, runFromJson));
        for (items.bind(1, run.id.toStdString()); items.executeStep();)
            run.add(parseStored(items, runItemFromJson));
    }
    for (SQLite::Statement commands(sql, "SELECT json FROM commands ORDER BY rowid"); commands.executeStep();)
        stored.commands.push_back(parseStored(commands, commandFromJson));
    return stored;
}

void markUnsentAsCancelled(Run& run) {
    for (int position = 0; run.state == RunState::Cancelled && position < run.size(); ++position) {
        if (run.items[position].result == ItemResult::Waiting)
            run.setResult(position, ItemResult::Cancelled);
    }
}

} // namespace

Task<Result<>> Journal::load() {
    Result<StoredJournal> stored = co_await m_records.run(&readStoredJournal);
    if (!stored)
        co_return fail(stored.error());
    m_runs = std::move(stored->runs);
    m_commands = std::move(stored->commands);
    for (Run& run : m_runs)
        index(run);
    for (Command& command : m_commands)
        index(command);
    co_return Result<>();
}

std::vector<const Command*> Journal::commandsOf(const QString& eventId) const {
    const auto [first, last] = m_commandsByEvent.equal_range(eventId);
    return {first, last};
}

Task<Result<>> Journal::addRun(Run run) {
    const auto shared = std::make_shared<Run>(std::move(run));
    auto insert = [shared](SQLite::Database& sql) {
        const std::string id = shared->id.toStdString();
        SQLite::Statement header(sql, "INSERT INTO runs (id, json) VALUES (?, ?)");
        execute(header, {id, jsonTextOf(*shared)});
        SQLite::Statement item(sql, "INSERT INTO run_items (runId, position, json) VALUES (?, ?, ?)");
        for (int position = 0; position < shared->size(); ++position)
            execute(item, {id, std::to_string(position), jsonTextOf(shared->items[position])});
    };
    const Result<> inserted = co_await m_records.run(insert);
    if (inserted) {
        Run& added = m_runs.emplace_back(std::move(*shared));
        index(added);
        qCInfo(retryLog) << "run" << added.id << "confirmed for" << added.waiting() << "events";
        emit runChanged(added);
    }
    co_return inserted;
}

Task<Result<>> Journal::addCommand(Command command) {
    auto insert = [command](SQLite::Database& sql) {
        SQLite::Statement row(sql,
                              "INSERT INTO commands (requestId, runId, eventId, state, json) VALUES (?, ?, ?, ?, ?)");
        execute(row, {command.requestId.toStdString(), command.runId.toStdString(), command.event.eventId.toStdString(),
                      stateName(command.state).toStdString(), jsonTextOf(command)});
    };
    const Result<> inserted = co_await m_records.run(insert);
    if (inserted) {
        index(m_commands.emplace_back(command));
        announce(command);
    }
    co_return inserted;
}

void Journal::update(const Command& command) {
    Command& kept = *m_commandsById.value(command.requestId);
    if (kept == command)
        return;
    kept = command;
    writeLater("UPDATE commands SET state = ?, json = ? WHERE requestId = ?",
               {stateName(kept.state).toStdString(), jsonTextOf(kept), kept.requestId.toStdString()});
    reflect(kept);
    announce(kept);
}

void Journal::skip(const QString& runId, int position, const Skip& skip) {
    Run& run = *m_runsById.value(runId);
    run.items[position].skip = skip;
    run.setResult(position, ItemResult::Skipped);
    writeLater("UPDATE run_items SET json = ? WHERE runId = ? AND position = ?",
               {jsonTextOf(run.items[position]), runId.toStdString(), std::to_string(position)});
    emit itemChanged(run, position);
    emit runChanged(run);
}

void Journal::setState(const QString& runId, RunState state, PauseCause cause, std::optional<Problem> problem) {
    Run& run = *m_runsById.value(runId);
    run.state = state;
    run.pauseCause = cause;
    run.problem = std::move(problem);
    markUnsentAsCancelled(run);
    writeLater("UPDATE runs SET json = ? WHERE id = ?", {jsonTextOf(run), runId.toStdString()});
    qCInfo(retryLog) << "run" << runId << "is now" << toJson(run).value(u"state").toString();
    emit runChanged(run);
}

Task<Result<>> Journal::flush() {
    return m_records.run([](SQLite::Database&) {});
}

void Journal::index(Run& run) {
    m_runsById.insert(run.id, &run);
    markUnsentAsCancelled(run);
}

void Journal::index(Command& command) {
    m_commandsById.insert(command.requestId, &command);
    m_commandsByEvent.insert(command.event.eventId, &command);
    reflect(command);
}

void Journal::reflect(const Command& command) {
    if (command.isOpen() || command.isBeingFollowed())
        m_unsettled.insert(command.requestId);
    else
        m_unsettled.erase(command.requestId);

    Run* run = m_runsById.value(command.runId);
    if (const int position = run ? run->positions.value(command.event.eventId, -1) : -1; position >= 0) {
        run->items[position].requestId = command.requestId;
        run->setResult(position, resultOf(command));
    }
}

void Journal::announce(const Command& command) {
    qCInfo(retryLog) << "command" << command.requestId << "of run" << command.runId << "for event"
                     << command.event.eventId << "is" << stateName(command.state)
                     << (command.state == CommandState::Accepted ? outcomeName(command.outcome) : QString());
    emit commandChanged(command);
    if (const Run* owner = run(command.runId); owner && owner->positions.contains(command.event.eventId)) {
        emit itemChanged(*owner, owner->positions.value(command.event.eventId));
        emit runChanged(*owner);
    }
}

void Journal::writeLater(const char* sql, std::vector<std::string> values) {
    auto write = [sql, values = std::move(values)](SQLite::Database& database) {
        SQLite::Statement statement(database, sql);
        execute(statement, values);
    };
    whenDone(m_records.run(write), this, [this](const Result<>& written) {
        if (!written)
            emit writeFailed(written.error());
    });
}

} // namespace outbox
