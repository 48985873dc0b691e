#include "ui/widgets/Tile.h"

namespace outbox {

Tile::Tile(const QString& title, std::function<void()> action) : m_wholeTitle(title), m_title(label(title, "muted")) {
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
    m_wholeValue = value;
    setAccessibleName(m_wholeTitle + u' ' + value);
    fitTexts();
}

// A figure that is cut short must look it.
void Tile::fitTexts() {
    const int room = width() - 2 * layout()->contentsMargins().left();
    for (const auto& [part, text] : {std::pair(m_title, m_wholeTitle), {m_value, m_wholeValue}})
        part->setText(part->fontMetrics().elidedText(text, Qt::ElideRight, room));
}

} // namespace outbox
