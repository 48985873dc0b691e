#pragma once

#include "ui/theme/Theme.h"

#include <QLabel>

namespace outbox {

// A status as icon and word, never colour alone. It is drawn at the left of the area.
void paintPill(QPainter& painter, const QRect& area, const QFont& font, Tone tone, const QString& text);

class Pill final : public QLabel {
public:
    explicit Pill(Tone tone = Tone::Neutral, const QString& text = {});

    void set(Tone tone, const QString& text);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint().boundedTo({120, 100}); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
};

} // namespace outbox
