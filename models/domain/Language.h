#pragma once

#include <QLocale>

#include <array>
#include <optional>

namespace outbox {

enum class Language { English, Korean };
inline constexpr std::array allLanguages{Language::English, Language::Korean};

Language systemLanguage();
std::optional<Language> languageFromCode(QStringView code);
QString codeOf(Language language);
QString ownNameOf(Language language); // 한국어, in any language.

// Sets the program's language, for tr(), Qt's own texts and QLocale. Needs the application object.
void useLanguage(Language language);

Language currentLanguage();
QLocale currentLocale();

// While this lives, the calling thread alone speaks another language: for a Korean report from an English window.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
};

} // namespace outbox
