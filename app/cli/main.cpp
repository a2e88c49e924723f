#include "app/cli/commands.h"
#include "app/cli/tool.h"
#include "core/support/console.h"
#include "core/text/language.h"

#include <QEvent>

#include <array>

namespace wuzi {
namespace {

struct Command {
    const char* name;
    const char* summary;
    ExitStatus (*run)(const QStringList& arguments);
};

constexpr std::array allCommands{
    Command{"info", QT_TRANSLATE_NOOP("wuzi::Tool", "The games in a record file"), runInfo},
    Command{"convert", QT_TRANSLATE_NOOP("wuzi::Tool", "A record file in another format"), runConvert},
#ifdef WUZI_TERMINAL_GAME
    Command{"play", QT_TRANSLATE_NOOP("wuzi::Tool", "Play a game in the terminal"), runPlay},
#endif
    Command{"judge", QT_TRANSLATE_NOOP("wuzi::Tool", "The result and the forbidden points of a position"),
            runJudge},
    Command{"solve", QT_TRANSLATE_NOOP("wuzi::Tool", "A proven win or loss, with its line"), runSolve},
    Command{"check-proof", QT_TRANSLATE_NOOP("wuzi::Tool", "Whether a proof holds"), runCheckProof},
    Command{"review", QT_TRANSLATE_NOOP("wuzi::Tool", "A verdict on each move of a game"), runReview},
    Command{"analyse", QT_TRANSLATE_NOOP("wuzi::Tool", "The best moves of a position, or of a whole record"),
            runAnalyse},
    Command{"prepare", QT_TRANSLATE_NOOP("wuzi::Tool", "The best choices under an opening rule"), runPrepare},
    Command{"explore", QT_TRANSLATE_NOOP("wuzi::Tool", "What the database knows of a position"), runExplore},
    Command{"import", QT_TRANSLATE_NOOP("wuzi::Tool", "Add games or findings to the database"), runImport},
    Command{"export", QT_TRANSLATE_NOOP("wuzi::Tool", "The findings, for Rapfi and Yixin-Board"), runExport},
    Command{"collections", QT_TRANSLATE_NOOP("wuzi::Tool", "List or remove imported games"), runCollections},
    Command{"sources", QT_TRANSLATE_NOOP("wuzi::Tool", "List or remove findings, by engine or file"),
            runSources},
    Command{"match", QT_TRANSLATE_NOOP("wuzi::Tool", "Games between engines, and their Elo"), runMatch},
    Command{"bench", QT_TRANSLATE_NOOP("wuzi::Tool", "The speed of the engine"), runBench},
};

ExitStatus runCommand(QStringList arguments)
{
    QString overview = Tool::tr("Gomoku and Renju in the terminal. Each command has its own --help.") + u'\n';
    for (const Command& command : allCommands) {
        if (arguments.value(1) == QLatin1String(command.name)) {
            arguments.removeFirst();
            return command.run(arguments);
        }
        overview += QString("\n  %1%2").arg(command.name, -13).arg(Tool::tr(command.summary));
    }

    CommandLine commandLine(overview);
    commandLine.addPositionalArgument(Tool::tr("COMMAND"), Tool::tr("One of the commands above."));
    commandLine.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    commandLine.parseOrExit(arguments, 0, arguments.size());
    QStringList names;
    for (const Command& command : allCommands)
        names << command.name;
    CommandLine::fail(Tool::tr("The first argument must be a command: %1.").arg(names.join(", ")));
}

} // namespace
} // namespace wuzi

int main(int argc, char** argv)
{
    wuzi::prepareConsole();
    const QCoreApplication application(argc, argv);
    wuzi::nameApplication();
    wuzi::Language language;
    language.select(wuzi::languageOption(QCoreApplication::arguments()));
    const wuzi::ExitStatus status = wuzi::runCommand(QCoreApplication::arguments());
    // Outside engines are retired by objects that need the application whole.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return static_cast<int>(wuzi::checkOutput(status));
}
