#include "models/domain/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <atomic>

using namespace Qt::StringLiterals;

namespace outbox {
namespace {

std::atomic<Language> programLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

// Holds both languages and answers in the one that the calling thread speaks.
class BilingualTranslator final : public QTranslator {
public:
    explicit BilingualTranslator(QObject* parent) : QTranslator(parent) {
        if (!m_english.load(u":/translations/en.qm"_s) || !m_korean.load(u":/translations/ko.qm"_s))
            qFatal("The translations were not built into the program.");
        if (!m_qtKorean.load(u"qtbase_ko"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            qWarning("Qt's Korean translation is not installed.");
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        if (currentLanguage() == Language::English)
            return m_english.translate(context, source, comment, count);
        const QString ours = m_korean.translate(context, source, comment, count);
        return ours.isNull() ? m_qtKorean.translate(context, source, comment, count) : ours;
    }

private:
    QTranslator m_english;
    QTranslator m_korean;
    QTranslator m_qtKorean;
};

} // namespace

Language systemLanguage() {
    return QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Korean ? Language::Korean
                                                                                           : Language::English;
}

std::optional<Language> languageFromCode(QStringView code) {
    for (const Language language : allLanguages) {
        if (code.compare(codeOf(language), Qt::CaseInsensitive) == 0)
            return language;
    }
    return std::nullopt;
}

QString codeOf(Language language) {
    return language == Language::Korean ? u"ko"_s : u"en"_s;
}

QString ownNameOf(Language language) {
    return language == Language::Korean ? u"한국어"_s : u"English"_s;
}

void useLanguage(Language language) {
    static QPointer<QTranslator> translator;
    programLanguage = language;
    QLocale::setDefault(currentLocale());
    if (translator) {
        QCoreApplication::postEvent(QCoreApplication::instance(), new QEvent(QEvent::LanguageChange));
        return;
    }
    translator = new BilingualTranslator(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator);
}

Language currentLanguage() {
    return threadLanguage.value_or(programLanguage);
}

QLocale currentLocale() {
    return currentLanguage() == Language::Korean ? QLocale(QLocale::Korean, QLocale::SouthKorea)
                                                 : QLocale(QLocale::English, QLocale::UnitedStates);
}

LanguageScope::LanguageScope(Language language) : m_outer(std::exchange(threadLanguage, language)) {}

LanguageScope::~LanguageScope() {
    threadLanguage = m_outer;
}

} // namespace outbox
