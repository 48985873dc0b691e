#include "models/recovery/Run.h"

#include "models/domain/Language.h"

namespace outbox {

QString Skip::explanation() const {
    switch (cause) {
    case Cause::Advice:
        return Run::tr("Left out by advice. %1").arg(Advice{verdict}.explanation());
    case Cause::Gone:
        return Run::tr("The server no longer has this event. It has succeeded and been purged.");
    case Cause::Locked:
        return Run::tr("An earlier retry of this event (%1) is not settled yet, so nothing was sent.").arg(detail);
    case Cause::Unreadable:
        return Run::tr("The event could not be read again before sending, so nothing was sent. %1").arg(detail);
    case Cause::Changed:
        break;
    }
    return detail.isEmpty() ? Run::tr("It is no longer the failure that was confirmed, so nothing was sent.")
                            : Run::tr("%1 has already retried it, so nothing was sent.").arg(detail);
}

ItemResult resultOf(const Command& command) {
    switch (command.state) {
    case CommandState::Sending:
        return ItemResult::Sending;
    case CommandState::Refused:
        return ItemResult::Refused;
    case CommandState::NotApplied:
        return ItemResult::NotApplied;
    case CommandState::Unknown:
        return ItemResult::Unknown;
    case CommandState::Unresolved:
        return ItemResult::Unresolved;
    case CommandState::Accepted:
        break;
    }
    constexpr std::array byOutcome{ItemResult::Queued,     ItemResult::AttemptFailed, ItemResult::Done,
                                   ItemResult::Delivered,  ItemResult::NothingSent,   ItemResult::NoDeliveryRecorded,
                                   ItemResult::FailedAgain};
    return byOutcome[static_cast<size_t>(command.outcome)];
}

QString resultLabel(ItemResult result) {
    constexpr std::array<const char*, itemResultCount> labels{
        QT_TRANSLATE_NOOP("Run", "Waiting"),
        QT_TRANSLATE_NOOP("Run", "Sending"),
        QT_TRANSLATE_NOOP("Run", "Queued"),
        QT_TRANSLATE_NOOP("Run", "Attempt failed"),
        QT_TRANSLATE_NOOP("Run", "Done"),
        QT_TRANSLATE_NOOP("Run", "Delivered"),
        QT_TRANSLATE_NOOP("Run", "Succeeded, nothing sent"),
        QT_TRANSLATE_NOOP("Run", "Succeeded, no delivery recorded"),
        QT_TRANSLATE_NOOP("Run", "Failed again"),
        QT_TRANSLATE_NOOP("Run", "Skipped"),
        QT_TRANSLATE_NOOP("Run", "Refused"),
        QT_TRANSLATE_NOOP("Run", "Not applied"),
        QT_TRANSLATE_NOOP("Run", "Unknown"),
        QT_TRANSLATE_NOOP("Run", "Unresolved"),
        QT_TRANSLATE_NOOP("Run", "Not sent"),
    };
    return Run::tr(labels[static_cast<size_t>(result)]);
}

void Run::add(RunItem item) {
    if (item.skip)
        item.result = ItemResult::Skipped;
    positions.insert(item.event.eventId, size());
    ++tally[static_cast<size_t>(item.result)];
    items.push_back(std::move(item));
}

void Run::setResult(int position, ItemResult result) {
    --tally[static_cast<size_t>(std::exchange(items[position].result, result))];
    ++tally[static_cast<size_t>(result)];
}

void Run::dropWaitingIfCancelled() {
    for (int position = 0; state == RunState::Cancelled && position < size(); ++position) {
        if (items[position].result == ItemResult::Waiting)
            setResult(position, ItemResult::Cancelled);
    }
}

int Run::unsettled() const {
    return count(ItemResult::Sending) + count(ItemResult::Queued) + count(ItemResult::AttemptFailed) +
           count(ItemResult::Unknown);
}

QString Run::stateLabel() const {
    switch (state) {
    case RunState::Running:
        return tr("Running");
    case RunState::Paused:
        return tr("Paused");
    case RunState::Cancelled:
        return tr("Cancelled");
    case RunState::Finished:
        break;
    }
    return unsettled() > 0 ? tr("Awaiting outcomes") : tr("Finished");
}

QString Run::pauseExplanation() const {
    switch (pauseCause) {
    case PauseCause::Restart:
        return tr("The console closed during this run. Nothing more is sent until someone resumes it.");
    case PauseCause::TrialFailed:
        return tr(
            "A trial event failed, so the rest of its group was held back. Resume when the cause is fixed; that starts a new trial.");
    case PauseCause::Inconclusive:
        return tr(
            "The trial is inconclusive: its events succeeded, but no delivery did. Resuming sends the rest without that proof.");
    case PauseCause::FailuresReturned:
        return tr("Retried events are failing again. Resume when the cause is fixed; that starts a new trial.");
    case PauseCause::UnknownCommand:
        return tr(
            "A reply was lost, so one retry may or may not have been applied. It is never sent again; resuming goes on with the others.");
    case PauseCause::Refusals:
        return tr("Several requests in a row did not go through.");
    case PauseCause::WorkerBusy:
        return tr("The server's worker has not got to this run for 5 minutes. It is stalled or has a backlog.");
    case PauseCause::Problem:
        return tr("It stopped at this problem, and can be resumed once that is over: %1")
            .arg(problem ? problem->message() : QString());
    case PauseCause::Operator:
        break;
    }
    return tr("Paused by the operator.");
}

QString Run::tallyText() const {
    QStringList parts;
    for (int index = 0; index < itemResultCount; ++index) {
        if (tally[index] > 0)
            parts.append(resultLabel(static_cast<ItemResult>(index)) + u' ' + currentLocale().toString(tally[index]));
    }
    return parts.join(u" · ");
}

} // namespace outbox
