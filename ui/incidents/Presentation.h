#pragma once

#include "models/async/TaskScope.h"
#include "models/incident/Report.h"

#include <QLabel>
#include <QStackedWidget>

namespace outbox {

// A report on the meeting-room screen. It knows no workspace, so no retry is possible in it.
class Presentation final : public QWidget {
    Q_OBJECT

public:
    Presentation(QWidget* parent, TaskScope& scope, const Report& report);

    int slide() const { return m_slides->currentIndex(); }

private:
    void go(int slide);

    QStackedWidget* m_slides = new QStackedWidget;
    QLabel* m_number;
};

} // namespace outbox
