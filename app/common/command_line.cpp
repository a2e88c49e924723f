#include "app/common/command_line.h"

#include "core/record/formats/encodings.h"
#include "core/record/move_text.h"
#include "core/text/language.h"
#include "core/text/wording.h"

#include <QSettings>
#include <QTextStream>

#include <cerrno>
#include <cstdio>

namespace wuzi {

void printNotice(const QString& message)
{
    QTextStream(stderr) << printable(message) << Qt::endl;
}

ExitStatus checkOutput(ExitStatus status)
{
    std::fflush(stdout);
    if (std::ferror(stdout) == 0)
        return status;
    // The cause of an earlier failure is gone, so one more write asks for it again.
    std::fputc('\n', stdout);
    std::fflush(stdout);
    const QString cause = qt_error_string(errno);
    printNotice(CommandLine::tr("The output could not be written: %1").arg(cause));
    return ExitStatus::BadInput;
}

void nameApplication()
{
    QCoreApplication::setOrganizationName("wuzi");
    QCoreApplication::setApplicationName("wuzi");
    QCoreApplication::setApplicationVersion(WUZI_VERSION);
#ifdef Q_OS_WIN
    // A file, unlike the registry, can go on a memory stick with the program.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
#endif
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
        {"rule", tr("%1 (default: freestyle).").arg(Wording::ruleNames()), tr("RULE")},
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
        std::exit(static_cast<int>(checkOutput(ExitStatus::Success)));
    }
    if (isSet("version")) {
        QTextStream(stdout) << QCoreApplication::applicationName() << ' '
                            << QCoreApplication::applicationVersion() << '\n';
        std::exit(static_cast<int>(checkOutput(ExitStatus::Success)));
    }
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
            fail(tr("Unknown rule “%1”. Choose %2.").arg(value("rule"), Wording::ruleNames()));
        chosen.rule = *rule;
    }
    if (!chosen.isPlayable() && !m_allowsAnyBoard)
        fail(tr("%1 is played on %2×%2 only.")
                 .arg(Wording::rule(chosen.rule))
                 .arg(traitsOf(chosen.rule).onlySize));
    return chosen;
}

QCommandLineOption CommandLine::encodingOption()
{
    return {"encoding", tr("The encoding of the text that is read, such as GB18030, Big5 or Shift_JIS."),
            tr("NAME")};
}

QByteArray CommandLine::encoding() const
{
    QByteArray known = encodingNamed(value("encoding").toUtf8());
    if (isSet("encoding") && known.isEmpty())
        fail(tr("Unknown encoding “%1”.").arg(value("encoding")));
    return known;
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
