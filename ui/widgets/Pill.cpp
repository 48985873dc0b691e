#include "ui/widgets/Pill.h"

#include <QPainter>

namespace outbox {
namespace {

constexpr int pillTextStart = 23;
constexpr int pillTextEnd = 9;

QSize pillSize(const QFontMetrics& metrics, const QString& text) {
    return {pillTextStart + metrics.horizontalAdvance(text) + pillTextEnd + 1, metrics.height() + 2};
}

} // namespace

void paintPill(QPainter& painter, const QRect& area, const QFont& font, Tone tone, const QString& text) {
    const QFontMetrics metrics(font);
    QRect shape(area.topLeft(), pillSize(metrics, text).boundedTo(area.size()));
    shape.moveTop(area.top() + (area.height() - shape.height()) / 2);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().wash(tone));
    painter.drawRoundedRect(shape, shape.height() / 2.0, shape.height() / 2.0);
    toneIcon(tone).paint(&painter, shape.left() + 7, shape.center().y() - 5, 12, 12);
    painter.setFont(font);
    painter.setPen(colours().ink(tone));
    const QRect words = shape.adjusted(pillTextStart, -1, -pillTextEnd, 0);
    painter.drawText(words, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, words.width()));
    painter.restore();
}

Pill::Pill(Tone tone, const QString& text) {
    setTextFormat(Qt::PlainText);
    set(tone, text);
}

void Pill::set(Tone tone, const QString& text) {
    m_tone = tone;
    setText(text);
    update();
}

QSize Pill::sizeHint() const {
    return pillSize(fontMetrics(), text());
}

void Pill::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPill(painter, rect(), font(), m_tone, text());
}

} // namespace outbox
