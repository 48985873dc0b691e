#pragma once

#include "models/domain/Problem.h"

namespace outbox {

// A retry's reason that the server will accept.
class Reason {
    Q_DECLARE_TR_FUNCTIONS(Reason)

public:
    // In UTF-16 units and before trimming, as the server counts. QString::size() counts the same way.
    static constexpr qsizetype longest = 500;

    static Result<Reason> parse(QString text);

    const QString& text() const { return m_text; }

private:
    explicit Reason(QString text) : m_text(std::move(text)) {}

    QString m_text;
};

} // namespace outbox
