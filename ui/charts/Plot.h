#pragma once

#include "ui/theme/Theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QWheelEvent>

namespace outbox {

// A chart view in the theme's colours, without the margins, legend and background that Qt Charts brings.
class Plot : public QChartView {
public:
    Plot() {
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->setMargins({});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        setBackgroundBrush(colours().surface);
        setFrameShape(NoFrame);
        setRenderHint(QPainter::Antialiasing);
        setFocusPolicy(Qt::NoFocus); // The keyboard reaches the same figures through the table.
        setMouseTracking(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace outbox
