#include "app/cli/commands.h"
#include "app/common/game_options.h"
#include "core/client/engine_player.h"
#include "core/play/autosave.h"
#include "core/support/console.h"
#include "ui/terminal/plain_game.h"

#include <QSettings>

#ifdef Q_OS_UNIX
#include "ui/terminal/screen_game.h"
#endif

namespace wuzi {
namespace {

/// Plays the game on the whole terminal, which is restored when this is destroyed.
using FullScreen = std::function<void(Commands&)>;

/// Empty where the terminal cannot do that.
FullScreen openScreen()
{
#ifdef Q_OS_UNIX
    if (const auto screen = std::make_shared<Screen>(); screen->isUsable())
        return [screen](Commands& commands) { ScreenGame(commands, *screen).run(); };
#endif
    return nullptr;
}

/// So that the last move reaches the other end before this one goes.
void awaitAgreement(const net::NetworkGame& network)
{
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(std::chrono::seconds(3));
    while (patience.isActive() && network.state() == net::NetworkGame::State::Connected &&
           !network.isAgreed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A new game takes the place of one that is over, or whose seat is gone.
void goOnWithLastGame(Commands& commands, net::NetworkGame& network)
{
    const bool isShared = commands.table().isShared();
    if (isShared)
        network.resume();
    if (isShared ? !commands.table().link().isActive : commands.model().outcome().isOver())
        commands.run("new");
}

} // namespace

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

    const bool isInteractive = isTerminal(stdin);
    FullScreen screen =
        isInteractive && isTerminal(stdout) && !options.isSet("plain") ? openScreen() : nullptr;

    QSettings settings;
    GameModel model;
    const bool foulLoses = isInteractive && settings.value(foulLosesKey).toBool();
    model.setFoulPolicy(foulLoses ? GameModel::FoulPolicy::Lose : GameModel::FoulPolicy::Refuse);
    Table table(model, allPlayers(settings, screen ? watchablePace : std::chrono::milliseconds{}));
    net::NetworkGame network(model, table, Autosave::defaultDataFolder(), {});
    Commands commands(model, table, network, GameOptions::lastLevel(settings));
    if (isInteractive) {
        QObject::connect(&commands, &Commands::levelChanged,
                         [&](int level) { GameOptions::rememberLevel(settings, level); });
    }
    QString failure;
    QObject::connect(&network, &net::NetworkGame::failed, [&](const QString& reason) { failure = reason; });

    // A script gets the same game every time, and leaves the user's own alone.
    std::optional<Autosave> autosave;
    const auto ticket = options.ticket();
    if (isInteractive || ticket) {
        autosave.emplace(model, Autosave::defaultDataFolder());
        QObject::connect(&*autosave, &Autosave::problem, &commands, &Commands::reply, Qt::QueuedConnection);
    }
    // A record that the window had open is no game to play on; its edits stay in its draft.
    const bool isResumed = isInteractive ? autosave->resume() : false;
    if (ticket)
        network.beginOrResume(*ticket);
    else if (!isResumed || model.mode() != GameModel::Mode::Game || options.describesGame() ||
             !options.file().isEmpty())
        model.startAtEnd(*record);
    else
        goOnWithLastGame(commands, network);

    if (failure.isEmpty() && screen)
        screen(commands);
    else if (failure.isEmpty())
        PlainGame(commands, !isInteractive).run();
    screen = nullptr;
    awaitAgreement(network);
    if (failure.isEmpty())
        return ExitStatus::Success;
    printNotice(failure);
    return ExitStatus::BadInput;
}

} // namespace wuzi
