#pragma once

#include "models/domain/EventTypes.h"
#include "models/domain/Rows.h"

#include <QCoreApplication>

namespace outbox {

// From the least worrying to the most. From AlreadyDelivered on, a run leaves the event out unless overridden.
enum class Verdict {
    Harmless,
    ReachesPerson,
    UnknownType,
    Destructive,
    AlreadyDelivered,
    MayHaveHappened,
    Superseded,
    TooLate,
    WillFailAgain,
};

// What is known about an event besides its own row.
struct Evidence {
    bool alreadyDelivered = false; // One of its deliveries succeeded.
    bool superseded = false;       // The user has since asked for a newer email of the same kind.
};

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)

public:
    Verdict verdict = Verdict::UnknownType;
    Effect effect = Effect::Unknown;
    std::optional<Duration> timeLeft; // For an email whose code or link is still valid.

    bool isAgainstRetry() const { return verdict >= Verdict::AlreadyDelivered; }
    QString label() const;       // A few words, for a pill.
    QString explanation() const; // The reason in plain words, with the minutes left.

    bool operator==(const Advice&) const = default;
};

Advice adviceFor(const OutboxEvent& event, Instant now, Evidence evidence = {});

// Every verdict against retrying it, the gravest first. Overriding one does not override the others.
std::vector<Verdict> objectionsTo(const OutboxEvent& event, Instant now, Evidence evidence);

QString verdictLabel(Verdict verdict);
QString verdictCode(Verdict verdict); // For JSON: "too_late".
std::optional<Verdict> verdictFromCode(const QString& code);

// What a retry of this type will do, in a sentence or two.
QString effectText(const QString& eventType);

// "permanently deletes 5,000 files"
QString consequenceText(Effect effect, int count);

} // namespace outbox
