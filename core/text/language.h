#pragma once

#include <QLocale>
#include <QTranslator>

namespace wuzi {

/// Installs the translations, Qt's own included, for as long as it lives.
class Language {
public:
    struct Choice {
        QString code;
        /// In that language itself, with a mnemonic, so that anyone can find their own.
        QString menuText;
    };
    static QList<Choice> choices();

    /// Switches at once. An empty or unknown code follows the system.
    void select(const QString& code);
    /// The code last selected; empty when following the system.
    QString selected() const { return m_selected; }

    static bool isKnown(const QString& code);
    /// The first of the user's preferred languages that Wuzi speaks, or else English.
    static QString bestFor(const QStringList& preferredLanguages);

private:
    QString m_selected;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace wuzi
