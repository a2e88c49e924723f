#include "app/cli/commands.h"
#include "app/common/game_options.h"
#include "core/game/autosave.h"
#include "core/match/engine_player.h"
#include "ui/terminal/plain_game.h"
#include "ui/terminal/screen_game.h"

#include <QSettings>

#include <unistd.h>

namespace wuzi {

ExitStatus runPlay(const QStringList& arguments)
{
    GameOptions options(
        GameOptions::tr("Plays in the terminal. With no game options, the last game goes on."));
    options.addOption({"plain", GameOptions::tr("Print plain lines, as through a pipe.")});
    options.parseOrExit(arguments);
    const auto record = options.file().isEmpty() ? options.setup().newRecord(QDateTime::currentDateTime())
                                                 : options.gameFromFile();
    if (!record)
        return ExitStatus::BadInput;

    const bool isInteractive = isatty(STDIN_FILENO) != 0;
    std::optional<Screen> screen;
    if (isInteractive && isatty(STDOUT_FILENO) != 0 && !options.isSet("plain") &&
        !screen.emplace().isUsable())
        screen.reset();

    QSettings settings;
    GameModel model;
    const bool foulLoses = isInteractive && settings.value(foulLosesKey).toBool();
    model.setFoulPolicy(foulLoses ? GameModel::FoulPolicy::Lose : GameModel::FoulPolicy::Refuse);
    Table table(model, allPlayers(settings, screen ? watchablePace : std::chrono::milliseconds{}));
    Commands commands(model, table);

    // A script gets the same game every time, and leaves the user's own alone.
    std::optional<Autosave> autosave;
    if (isInteractive) {
        autosave.emplace(model, Autosave::defaultDataFolder());
        QObject::connect(&*autosave, &Autosave::problem, &commands, &Commands::reply, Qt::QueuedConnection);
    }
    // A record that the window had open is no game to play on; its edits stay in its draft.
    const bool isResumed = autosave && autosave->resume() && model.mode() == GameModel::Mode::Game;
    if (!isResumed || options.describesGame() || !options.file().isEmpty())
        model.startAtEnd(*record);
    else if (model.outcome().isOver())
        commands.run("new");

    if (screen)
        ScreenGame(commands, *screen).run();
    else
        PlainGame(commands, !isInteractive).run();
    return ExitStatus::Success;
}

} // namespace wuzi
