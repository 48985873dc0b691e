#include "ui/shell/Preferences.h"

#include <QSettings>

namespace outbox {

Preferences Preferences::read(const QString& file) {
    const QSettings settings(file, QSettings::IniFormat);
    return {languageFromCode(settings.value("language").toString()),
            static_cast<Theme>(std::clamp(settings.value("theme").toInt(), 0, static_cast<int>(Theme::Dark))),
            Zone::named(settings.value("zone", u"system"_s).toString()).value_or(Zone::system()),
            settings.value("geometry").toByteArray(),
            settings.value("lastProfile").toString(),
            settings.value("pages").toMap()};
}

void Preferences::write(const QString& file) const {
    QSettings settings(file, QSettings::IniFormat);
    settings.setValue("language", language ? codeOf(*language) : QString());
    settings.setValue("theme", static_cast<int>(theme));
    settings.setValue("zone", zone.name());
    settings.setValue("geometry", geometry);
    settings.setValue("lastProfile", lastProfile);
    settings.setValue("pages", pages);
}

} // namespace outbox
