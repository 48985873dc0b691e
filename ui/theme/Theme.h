#pragma once

#include "models/domain/Time.h"
#include "models/domain/Tone.h"

#include <QColor>
#include <QIcon>

namespace outbox {

enum class Theme { System, Light, Dark };

struct Colours {
    QColor window;
    QColor surface;
    QColor sidebar;
    QColor border;
    QColor edge; // Of controls.
    QColor hover;
    QColor selection;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;
    QColor primary;
    QColor good;
    QColor warning;
    QColor bad;

    QColor ink(Tone tone) const;
    QColor wash(Tone tone) const; // Behind that ink.
};

void applyTheme(Theme theme);
const Colours& colours();

// One of resources/icons, in the text's colour unless another is given.
QIcon iconNamed(const QString& name, QColor colour = {});
QIcon toneIcon(Tone tone);

} // namespace outbox
