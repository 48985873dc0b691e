#pragma once

#include <QString>

#include <vector>

namespace outbox {

// One code of one of the four vocabularies, in the current language.
struct ReferenceEntry {
    QString vocabulary;
    QString code;
    QString meaning;
    QString httpStatus; // This and the rest are for HTTP error codes.
    QString area;
    QString resending;

    bool matches(const QString& words) const;
};

std::vector<ReferenceEntry> referenceEntries();

} // namespace outbox
