#include "app/common/game_options.h"
#include "app/wuzi/export_command.h"
#include "core/client/engine_player.h"
#include "core/support/console.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/settings/language_menu.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <span>

namespace wuzi {
namespace {

constexpr int settingsFormatVersion = 1;

/// With players named, the file's game is played on. Otherwise the window opens it for study, or says why
/// not.
void takeFile(const GameOptions& options, PlaySession& session, MainWindow& window)
{
    const bool namesPlayers = options.isSet("black") || options.isSet("white");
    if (const auto game = namesPlayers ? options.lineFromFile() : std::nullopt)
        session.startFrom(*game, {options.setup()});
    else
        window.openFile(options.file(),
                        options.describesGame() ? std::optional(options.variant()) : std::nullopt,
                        options.isSet("rule"));
}

std::optional<net::Ticket> withRememberedName(std::optional<net::Ticket> ticket, const QSettings& settings)
{
    if (ticket && ticket->name.isEmpty())
        ticket->name = settings.value(networkNameKey).toString();
    return ticket;
}

/// On X11, Qt takes --name and its value for itself.
[[maybe_unused]] void spellOutNameOption(std::span<char*> arguments)
{
    static std::array synonym = std::to_array("--player-name");
    std::ranges::replace(arguments, std::string_view("--name"), synonym.data());
}

bool opensWindow(std::span<char*> arguments)
{
    return std::ranges::none_of(arguments, [](std::string_view argument) {
        const std::string_view name = argument.substr(0, argument.find('='));
        return name == "--export" || name == "--help" || name == "-h" || name == "--version";
    });
}

void prepareToRunWithoutWindow()
{
    prepareConsole();
#ifndef Q_OS_WIN
    // Qt picks its platform before the options are parsed, and gives up if that needs a display that is not
    // there.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

int runWindow()
{
    const QStringList arguments = QApplication::arguments();
    QSettings settings;
    Language language;
    const QString asked = languageOption(arguments);
    language.select(asked.isEmpty() ? settings.value(LanguageMenu::settingKey).toString() : asked);
    GameOptions options(GameOptions::tr("Gomoku and Renju. With no game options, the last game goes on."));
    options.addOption({"database",
                       GameOptions::tr("The database to use, in place of the one in your data folder."),
                       GameOptions::tr("FILE")});
    addExportOptions(options);
    options.parseOrExit(arguments);
    checkExportOptions(options);
    if (options.isSet("export"))
        return static_cast<int>(runExport(options, People(settings).lastPlan().setup.variant.rule));
    if (!settings.contains("formatVersion"))
        settings.setValue("formatVersion", settingsFormatVersion);

    Workspace workspace(settings, Workspace::defaultDataFolder());
    if (options.isSet("database"))
        workspace.database().setPath(options.value("database"));
    PlaySession session(workspace, allPlayers(settings, watchablePace), PlaySession::Keeping::Everything,
                        net::Surroundings::ofUser());
    MainWindow window(workspace, session, language);

    const auto ticket = options.ticket();
    if (options.isSet("relay") && !ticket)
        settings.setValue(net::serverKey, options.server().toString());
    session.resume();
    if (options.describesGame() && options.file().isEmpty() && !ticket)
        session.start({options.setup()});
    // The seat comes first, so that no file is opened beside a network game.
    session.takeSeat(withRememberedName(ticket, settings));
    if (!options.file().isEmpty())
        takeFile(options, session, window);
    else if (!options.describesGame() && !ticket)
        window.returnToLastPlace();
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace wuzi

int main(int argc, char** argv)
{
#ifndef Q_OS_WIN
    wuzi::spellOutNameOption({argv, argv + argc});
#endif
    if (!wuzi::opensWindow({argv, argv + argc}))
        wuzi::prepareToRunWithoutWindow();
    const QApplication application(argc, argv);
    wuzi::nameApplication();
    QApplication::setDesktopFileName("org.wuzi.Wuzi");
    return wuzi::runWindow();
}
