#include "models/recovery/Advice.h"

#include <algorithm>

namespace outbox {
namespace {

struct ErrorRule {
    QStringView start;
    QStringView part;
    Verdict verdict;
};

constexpr ErrorRule errorRules[] = {
    {u"", u"지원하지 않는 Outbox event type", Verdict::WillFailAgain},
    {u"IllegalArgumentException", u"payload", Verdict::WillFailAgain},
    {u"", u"PROCESSING timeout 이후", Verdict::MayHaveHappened},
    {u"", u"Outbox lease 만료 이후", Verdict::MayHaveHappened},
};

Verdict usualVerdict(Effect effect) {
    return effect == Effect::Internal      ? Verdict::Harmless
           : effect == Effect::DeletesFile ? Verdict::Destructive
           : effect == Effect::Unknown     ? Verdict::UnknownType
                                           : Verdict::ReachesPerson;
}

} // namespace

std::vector<Verdict> objectionsTo(const OutboxEvent& event, Instant now, Evidence evidence) {
    std::vector<Verdict> objections;
    const QString error = event.lastError.value_or(QString());
    const auto* rule = std::ranges::find_if(errorRules, [&error](const ErrorRule& next) {
        return error.startsWith(next.start) && error.contains(next.part);
    });
    if (rule != std::end(errorRules))
        objections.push_back(rule->verdict);
    if (evidence.alreadyDelivered)
        objections.push_back(Verdict::AlreadyDelivered);
    if (validityOf(event.eventType)) {
        if (!timeLeftOf(event, now))
            objections.push_back(Verdict::TooLate);
        else if (evidence.superseded)
            objections.push_back(Verdict::Superseded);
    }
    std::ranges::sort(objections, std::greater());
    return objections;
}

Advice adviceFor(const OutboxEvent& event, Instant now, Evidence evidence) {
    const Effect effect = effectOf(event.eventType);
    const std::vector<Verdict> objections = objectionsTo(event, now, evidence);
    return {objections.empty() ? usualVerdict(effect) : objections.front(), effect, timeLeftOf(event, now)};
}

QString verdictLabel(Verdict verdict) {
    switch (verdict) {
    case Verdict::Harmless:
        return Advice::tr("Harmless");
    case Verdict::ReachesPerson:
        return Advice::tr("Reaches a person");
    case Verdict::Destructive:
        return Advice::tr("Destructive");
    case Verdict::AlreadyDelivered:
        return Advice::tr("Already delivered");
    case Verdict::MayHaveHappened:
        return Advice::tr("May already have happened");
    case Verdict::Superseded:
        return Advice::tr("Superseded");
    case Verdict::TooLate:
        return Advice::tr("Too late");
    case Verdict::WillFailAgain:
        return Advice::tr("Will fail again");
    case Verdict::UnknownType:
        break;
    }
    return Advice::tr("Unknown type");
}

QString verdictCode(Verdict verdict) {
    return std::array{u"harmless"_s,    u"reaches_person"_s,    u"unknown_type"_s,
                      u"destructive"_s, u"already_delivered"_s, u"may_have_happened"_s,
                      u"superseded"_s,  u"too_late"_s,          u"will_fail_again"_s}[static_cast<size_t>(verdict)];
}

std::optional<Verdict> verdictFromCode(const QString& code) {
    for (int index = 0; index <= static_cast<int>(Verdict::WillFailAgain); ++index) {
        if (verdictCode(static_cast<Verdict>(index)) == code)
            return static_cast<Verdict>(index);
    }
    return std::nullopt;
}

QString Advice::label() const {
    return verdictLabel(verdict);
}

QString Advice::explanation() const {
    switch (verdict) {
    case Verdict::Harmless:
        return tr("A retry works inside the backend only. It reaches nobody and deletes nothing that is in use.");
    case Verdict::ReachesPerson:
        if (timeLeft)
            return tr("A retry mails the user. The code or link is valid for another %Ln minute(s).", nullptr,
                      static_cast<int>(std::chrono::ceil<std::chrono::minutes>(*timeLeft).count()));
        return effect == Effect::Email ? tr("A retry mails the user.")
                                       : tr("A retry sends a late push, even if its news is no longer true.");
    case Verdict::Destructive:
        return tr("A retry deletes a stored file for good, without checking that it is unused.");
    case Verdict::AlreadyDelivered:
        return effect == Effect::Push
                   ? tr("This push has already reached one of the user's devices. A retry sends it late to the others.")
                   : tr("A delivery of this event has already succeeded. A retry would send a duplicate.");
    case Verdict::MayHaveHappened:
        return tr("The worker timed out, so the work may have been done after all. A retry could do it twice.");
    case Verdict::Superseded:
        return tr(
            "The user has made a newer request, so a retry would mail a dead code or link. If they are still waiting, ask them to request again.");
    case Verdict::TooLate:
        return tr(
            "The code or link has expired, so a retry mails a dead one or sends nothing. Ask the user to request again.");
    case Verdict::WillFailAgain:
        return tr(
            "The backend has no handler for this event or cannot read its payload. A retry fails again until the backend is fixed.");
    case Verdict::UnknownType:
        break;
    }
    return tr("The console does not know what this type does. Take care, and ask the backend team first.");
}

QString effectText(const QString& eventType) {
    switch (effectOf(eventType)) {
    case Effect::Email:
        return Advice::
            tr("Mails the original code or link, which is valid for %1 minutes from the user's request. If the provider accepted an earlier attempt, the user gets it twice.")
                .arg(*validityOf(eventType) / 1min);
    case Effect::Push:
        return Advice::tr(
            "Sends a late push to the devices not yet reached. In the user's quiet hours it is dropped for good, though the event succeeds.");
    case Effect::DeletesFile:
        return Advice::tr(
            "Permanently deletes a stored file, without checking that it is unused. The server does not show which file.");
    case Effect::Internal:
        return Advice::tr("Repeats work inside the backend. Nobody is contacted.");
    case Effect::Unknown:
        break;
    }
    return Advice::tr(
        "Runs the backend's handler for this type again, if it has one. The console does not know what that does.");
}

QString consequenceText(Effect effect, int count) {
    switch (effect) {
    case Effect::Email:
        return Advice::tr("sends %Ln email(s)", nullptr, count);
    case Effect::Push:
        return Advice::tr("sends %Ln late push(es)", nullptr, count);
    case Effect::DeletesFile:
        return Advice::tr("permanently deletes %Ln file(s)", nullptr, count);
    case Effect::Internal:
        return Advice::tr("repeats %Ln internal job(s)", nullptr, count);
    case Effect::Unknown:
        break;
    }
    return Advice::tr("runs %Ln job(s) of unknown effect", nullptr, count);
}

} // namespace outbox
