#pragma once

#include "models/sync/ListReader.h"

#include <set>

namespace outbox {

// Equal counts can hide a change: a row altered in place, or one that left as another came. This finds the rows
// that there is reason to doubt, and has them read again.
class Doubts : public QObject {
public:
    Doubts(TaskScope& scope, HttpClient& http, Mirror& mirror, ListReader& reader);

    Task<Result<>> settleEvents(Priority priority);
    Task<Result<>> settleDeliveries(Priority priority);

private:
    Task<Result<>> settleRetried(Priority priority);
    Task<Result<>> settleDue(QString status, Priority priority);
    void noteTouched(List list, const std::vector<Cells>& rows);

    TaskScope& m_scope;
    HttpClient& m_http;
    Mirror& m_mirror;
    ListReader& m_reader;
    std::set<std::string> m_touchedEvents; // Worked on since their deliveries were last read.
    std::weak_ptr<const Table> m_comparedEvents;
    std::weak_ptr<const Table> m_comparedAudit;
};

} // namespace outbox
