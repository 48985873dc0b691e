#pragma once

#include <QLineEdit>

namespace outbox {

// A search box whose text includes the Korean syllable being composed, which QLineEdit::text() leaves out.
class SearchField final : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(const QString& hint);

    QString liveText() const { return text().insert(cursorPosition(), m_preedit); }
    qsizetype composingEnd() const { return m_preedit.isEmpty() ? -1 : cursorPosition() + m_preedit.size(); }

signals:
    void liveTextChanged();

protected:
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    QString m_preedit;
    bool m_isComposing = false;
};

} // namespace outbox
