#include "ui/incidents/IncidentWindow.h"

#include "models/incident/IncidentFile.h"
#include "ui/incidents/IncidentView.h"

#include <QFileInfo>

namespace outbox {

IncidentWindow::IncidentWindow(Clock& clock, const Zone& zone, const QString& path, QWidget* parent)
    : QWidget(parent, Qt::Window), m_scope(clock) {
    auto* view = new IncidentView(m_scope, zone);
    QLabel* title = paragraph(QFileInfo(path).fileName(), "title");
    QLabel* period = paragraph({}, "muted");
    setLayout(padded(vbox({title, period, {view, 1}})));
    setWindowTitle(title->text());
    resize(fittingScreen(this, {1100, 800}));
    whenDone(m_scope.run([path] { return openIncidentFile(path); }), this, [=](Result<IncidentData> story) {
        if (!story)
            return view->setMessage(story.error().message());
        title->setText(story->incident.title);
        period->setText(periodText(story->incident.period, zone));
        view->setData(std::move(*story));
    });
}

} // namespace outbox
