#include "ui/widgets/Tile.h"

namespace outbox {

Tile::Tile(const QString& title, std::function<void()> action) : m_title(label(title, "muted")) {
    setObjectName("tile");
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(padded(vbox({m_title, m_value}, 0), 12, 8));
    setFigure(u"–"_s);
    if (action) {
        setCursor(Qt::PointingHandCursor);
        connect(this, &QPushButton::clicked, this, std::move(action));
    } else {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }
}

void Tile::setFigure(const QString& value, Tone tone) {
    const QString ink = tone == Tone::Neutral ? QString() : u"color: %1"_s.arg(colours().ink(tone).name());
    if (ink != m_value->styleSheet())
        m_value->setStyleSheet(ink);
    m_value->setText(value);
    setAccessibleName(m_title->text() + u' ' + value);
}

} // namespace outbox
