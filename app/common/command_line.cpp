#include "app/common/command_line.h"

#include "core/record/move_text.h"
#include "core/text/language.h"

#include <QTextStream>

namespace wuzi {

void printNotice(const QString& message)
{
    QTextStream(stderr) << printable(message) << Qt::endl;
}

void nameApplication()
{
    QCoreApplication::setOrganizationName("wuzi");
    QCoreApplication::setApplicationName("wuzi");
    QCoreApplication::setApplicationVersion(WUZI_VERSION);
}

QString languageOption(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption({"lang", {}, "LANGUAGE"});
    parser.parse(arguments);
    return parser.value("lang");
}

CommandLine::CommandLine(const QString& description)
{
    setApplicationDescription(description);
    addOptions({
        {{"h", "help"}, tr("Show this help.")},
        {"version", tr("Show the version.")},
        {"rule", tr("freestyle (the default), standard, renju, caro or caro5."), tr("RULE")},
        {"size", tr("The board size, 5 to 22 (default 15)."), "N"},
        {"lang", tr("en, zh_CN or zh_TW (default: the system's language)."), tr("LANGUAGE")},
    });
}

void CommandLine::parseOrExit(const QStringList& arguments, qsizetype minOperands, qsizetype maxOperands)
{
    if (!parse(arguments))
        fail(errorText());
    if (isSet("help")) {
        // Qt names the program alone, and not the command that was given to it.
        const QString program = QCoreApplication::arguments().constFirst();
        QString text = helpText();
        if (arguments.constFirst() != program)
            text.insert(text.indexOf(program + u' ') + program.size(), u' ' + arguments.constFirst());
        QTextStream(stdout) << text;
        std::exit(static_cast<int>(ExitStatus::Success));
    }
    if (isSet("version"))
        showVersion();
    const QStringList operands = positionalArguments();
    if (operands.size() > maxOperands)
        fail(tr("Unexpected argument “%1”.").arg(operands[maxOperands]));
    if (operands.size() < minOperands)
        fail(tr("An argument is missing."));
    if (isSet("lang") && !Language::isKnown(value("lang")))
        fail(tr("Unknown language “%1”. Choose en, zh_CN or zh_TW.").arg(value("lang")));
    variant();
}

void CommandLine::fail(const QString& message)
{
    printNotice(message);
    printNotice(tr("Use --help to see the options."));
    std::exit(static_cast<int>(ExitStatus::BadCommandLine));
}

Variant CommandLine::variant() const
{
    Variant chosen{.size = integer("size", minBoardSize, maxBoardSize, defaultBoardSize)};
    if (isSet("rule")) {
        const auto rule = parseRule(value("rule").toLower().toStdString());
        if (!rule)
            fail(tr("Unknown rule “%1”. Choose freestyle, standard, renju, caro or caro5.")
                     .arg(value("rule")));
        chosen.rule = *rule;
    }
    if (!chosen.isPlayable())
        fail(tr("Renju is played on 15×15 only."));
    return chosen;
}

int CommandLine::integer(const QString& option, int min, int max, int fallback) const
{
    if (!isSet(option))
        return fallback;
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (!isNumber || number < min || number > max)
        fail(tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(min).arg(max));
    return number;
}

} // namespace wuzi
