#include "ui/widgets/Parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace outbox {
namespace {

// Outside dialogs, where it is for the default button, Enter presses the focused one.
class PushButton final : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !qobject_cast<QDialog*>(window()))
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Part> parts, int spacing) {
    box->setSpacing(spacing);
    box->setContentsMargins({});
    for (const Part& part : parts) {
        if (part.widget)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* hbox(std::initializer_list<Part> parts, int spacing) {
    return filled(new QHBoxLayout, parts, spacing);
}

QBoxLayout* vbox(std::initializer_list<Part> parts, int spacing) {
    return filled(new QVBoxLayout, parts, spacing);
}

QLayout* padded(QLayout* layout, int horizontal, int vertical) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame* card(QLayout* layout) {
    auto* frame = new QFrame;
    frame->setObjectName("card");
    frame->setLayout(padded(layout, 14, 10));
    return frame;
}

QScrollArea* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(panel(layout));
    return area;
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(10);
    splitter->setSizes(sizes);
    return splitter;
}

QLabel* label(const QString& text, const char* role) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("role", QString::fromLatin1(role));
    return made;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    made->setMinimumWidth(1); // A long word must not widen the window.
    return made;
}

QFormLayout* form(std::initializer_list<std::pair<QString, Part>> rows) {
    auto* layout = new QFormLayout;
    layout->setHorizontalSpacing(14);
    for (const auto& [title, part] : rows) {
        if (part.layout) {
            layout->addRow(label(title), part.layout);
            continue;
        }
        if (!title.isEmpty())
            part.widget->setAccessibleName(title);
        layout->addRow(label(title), part.widget);
    }
    return layout;
}

QPushButton* button(const QString& text, QObject* context, std::function<void()> act) {
    auto* made = new PushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, context, [act = std::move(act)] {
        QGuiApplication::inputMethod()->commit();
        act();
    });
    return made;
}

QPushButton* primary(QPushButton* button) {
    button->setProperty("primary", true);
    return button;
}

QPushButton* cancelButton(QDialog* dialog) {
    return button(QCoreApplication::translate("Parts", "Cancel"), dialog, [dialog] { dialog->reject(); });
}

QPushButton* closeButton(QDialog* dialog) {
    return button(QCoreApplication::translate("Parts", "Close"), dialog, [dialog] { dialog->reject(); });
}

QPushButton* menuButton(const QString& text, std::function<void(QMenu&)> fill) {
    auto* made = new PushButton(text);
    auto* menu = new QMenu(made);
    made->setAutoDefault(false);
    made->setProperty("menu", true);
    made->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        QGuiApplication::inputMethod()->commit();
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    return made;
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&"_L1).simplified();
}

QString asTooltip(const QString& text) {
    return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString countText(qint64 count) {
    return QLocale().toString(count);
}

QSize fittingScreen(const QWidget* window, QSize size) {
    return size.boundedTo(window->screen()->availableSize() - QSize(10, 40)); // Room for the frame.
}

void present(QDialog* dialog, const QString& title, QSize size, Qt::WindowModality modality) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setWindowModality(modality);
    if (size.width() > 0)
        dialog->resize(
            fittingScreen(dialog, size.expandedTo({0, dialog->layout()->totalHeightForWidth(size.width())})));
    dialog->show();
}

} // namespace outbox
