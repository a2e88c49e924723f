#include "app/common/game_options.h"
#include "core/match/engine_player.h"
#include "ui/window/language_menu.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <span>

namespace wuzi {
namespace {

constexpr int settingsFormatVersion = 1;

/// With players named, the file's game is played on. Otherwise the window opens it for study, or says why
/// not.
void takeFile(const GameOptions& options, GameModel& model, MainWindow& window)
{
    const bool namesPlayers = options.isSet("black") || options.isSet("white");
    if (const auto game = namesPlayers ? options.gameFromFile() : std::nullopt)
        model.startAtEnd(*game);
    else
        window.openFile(options.file(),
                        options.describesGame() ? std::optional(options.variant()) : std::nullopt);
}

/// On X11, Qt takes --name and its value for itself.
void spellOutNameOption(std::span<char*> arguments)
{
    static std::array synonym = std::to_array("--player-name");
    std::ranges::replace(arguments, std::string_view("--name"), synonym.data());
}

int runWindow()
{
    const QStringList arguments = QApplication::arguments();
    QSettings settings;
    if (!settings.contains("formatVersion"))
        settings.setValue("formatVersion", settingsFormatVersion);
    Language language;
    const QString asked = languageOption(arguments);
    language.select(asked.isEmpty() ? settings.value(LanguageMenu::settingKey).toString() : asked);
    GameOptions options(GameOptions::tr("Gomoku and Renju. With no game options, the last game goes on."));
    options.addOption({"database",
                       GameOptions::tr("The database to use, in place of the one in your data folder."),
                       GameOptions::tr("FILE")});
    options.parseOrExit(arguments);

    GameModel model;
    Autosave autosave(model, Autosave::defaultDataFolder());
    Table table(model, allPlayers(settings, watchablePace));
    MainWindow window(model, table, autosave, settings, language);
    if (options.isSet("database"))
        window.useDatabase(options.value("database"));
    // Resumed even when a new game is asked for, which then moves it to the games folder.
    const auto ticket = options.ticket();
    const bool isResumed = autosave.resume();
    if (!isResumed || (options.describesGame() && options.file().isEmpty() && !ticket))
        model.startAtEnd((ticket ? GameSetup() : options.setup()).newRecord(QDateTime::currentDateTime()));
    // The seat comes first, so that no file is opened beside a network game.
    window.takeNetworkSeat(ticket);
    if (!options.file().isEmpty())
        takeFile(options, model, window);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace wuzi

int main(int argc, char** argv)
{
    wuzi::spellOutNameOption({argv, argv + argc});
    const QApplication application(argc, argv);
    wuzi::nameApplication();
    QApplication::setDesktopFileName("org.wuzi.Wuzi");
    return wuzi::runWindow();
}
