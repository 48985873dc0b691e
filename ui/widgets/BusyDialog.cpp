#include "ui/widgets/BusyDialog.h"

#include <QProgressBar>
#include <QTimer>

namespace outbox {

BusyDialog::BusyDialog(QWidget* parent, const QString& text) : QDialog(parent) {
    constexpr int steps = 1000;
    auto* bar = named(new QProgressBar, text);
    QLabel* count = label({}, "muted");
    setLayout(padded(vbox({paragraph(text), bar, hbox({count, gap, cancelButton(this)})}, 12)));
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this] {
        const qint64 total = m_progress->total;
        bar->setMaximum(total > 0 ? steps : 0);
        if (total > 0) {
            bar->setValue(static_cast<int>(m_progress->done * steps / total));
            count->setText(u"%1 / %2"_s.arg(countText(m_progress->done), countText(total)));
        }
        if (!isVisible() && !m_progress->isCancelled)
            present(this, text, {420, 0});
    });
    timer->start(200ms);
}

void BusyDialog::reject() {
    m_progress->isCancelled = true;
    QDialog::reject();
}

Progress BusyDialog::progress() const {
    return [shared = m_progress](qint64 done, qint64 total) {
        shared->done = done;
        shared->total = total;
        return !shared->isCancelled;
    };
}

} // namespace outbox
