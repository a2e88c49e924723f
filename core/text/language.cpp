#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>

namespace wuzi {

QList<Language::Choice> Language::choices()
{
    return {{"en", "&English"}, {"zh_CN", "简体中文(&C)"}, {"zh_TW", "繁體中文(&T)"}};
}

bool Language::isKnown(const QString& code)
{
    return std::ranges::any_of(choices(), [&](const Choice& choice) { return choice.code == code; });
}

QString Language::bestFor(const QStringList& preferredLanguages)
{
    for (const QString& preferred : preferredLanguages) {
        for (const Choice& choice : choices()) {
            const QLocale offered(choice.code);
            const QLocale wanted(preferred);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return choice.code;
        }
    }
    return "en";
}

void Language::select(const QString& code)
{
    m_selected = isKnown(code) ? code : QString();
    const QString effective = m_selected.isEmpty() ? bestFor(QLocale::system().uiLanguages()) : m_selected;
    QLocale::setDefault(QLocale(effective));

    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    // English is the source language, and has no file.
    if (!m_own.load(":/translations/wuzi_" + effective + ".qm"))
        return;
    QCoreApplication::installTranslator(&m_own);
#ifdef Q_OS_WIN
    const QString qtsFolder = ":/translations";
#else
    const QString qtsFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
#endif
    if (m_qt.load("qtbase_" + effective, qtsFolder))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace wuzi
