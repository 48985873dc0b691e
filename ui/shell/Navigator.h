#pragma once

#include "models/domain/Rows.h"
#include "models/table/Table.h"

#include <QObject>

namespace outbox {

// How one page asks for another, without knowing it. The main window answers.
class Navigator : public QObject {
    Q_OBJECT

signals:
    // Opens the list's page with a query in the filter language.
    void listRequested(outbox::List list, const QString& query);

    // Opens the list's page on exactly these rows, under a chip with the title: a chart's bar, a group's events.
    void rowsRequested(outbox::List list, const QString& title, const std::vector<outbox::RowKey>& keys);

    // Opens the Failures page on the group that this event is in.
    void groupRequested(const outbox::OutboxEvent& event);

    // Opens the confirmation, for one event or as a recovery run. Rows that are not FAILED are ignored.
    void retryRequested(const outbox::TablePtr& events, const outbox::RowRefs& rows);

    void incidentRequested(outbox::TimeRange period);
    void referenceRequested(const QString& code);
    void signInRequested();

    // A short confirmation, such as "Copied".
    void noticeRequested(const QString& text);
};

} // namespace outbox
