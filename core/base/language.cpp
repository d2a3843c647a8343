#include "core/base/language.h"

#include "core/base/json.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace warpdesk {
namespace {

QList<QTranslator*> translators()
{
    return QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

void addTranslator(const QString& file)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language preferredLanguage(const QStringList& localeNames)
{
    for (const QString& name : localeNames) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return Language::Chinese;
    }
    return Language::English;
}

Language systemLanguage()
{
    return preferredLanguage(QLocale::system().uiLanguages());
}

Language currentLanguage()
{
    return translators().isEmpty() ? Language::English : Language::Chinese;
}

void useLanguage(Language language)
{
    if (language == currentLanguage())
        return;
    qDeleteAll(translators());
    // Dates would otherwise have the names of one language in the pattern of the other.
    QLocale::setDefault(language == systemLanguage() ? QLocale::system() : QLocale(nameOf(language)));
    if (language == Language::English)
        return;
    addTranslator(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + nameOf(language));
    addTranslator(":/translations/warpdesk_" + nameOf(language));
}

} // namespace warpdesk
