#include "app/cli/commands.h"
#include "app/common/game_options.h"
#include "core/client/engine_player.h"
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
           !network.ticket().isLesson && !network.isAgreed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A new game takes the place of one that is over.
void goOnWithLastGame(PlaySession& session)
{
    session.takeSeat({});
    if (!session.table().link().isActive && session.model().record().result().isOver())
        session.playAgain();
    // The terminal has no keys for looking back, so it goes to where the game stands.
    session.model().goTo(session.model().endOfGame());
}

} // namespace

ExitStatus runPlay(const QStringList& arguments)
{
    GameOptions options(
        GameOptions::tr("Plays in the terminal. With no game options, the last game goes on."));
    options.addOption({"plain", GameOptions::tr("Print plain lines, as through a pipe.")});
    options.parseOrExit(arguments);
    const auto line = options.file().isEmpty() ? std::nullopt : options.lineFromFile();
    if (!options.file().isEmpty() && !line)
        return ExitStatus::BadInput;

    const bool isInteractive = isTerminal(stdin);
    FullScreen screen =
        isInteractive && isTerminal(stdout) && !options.isSet("plain") ? openScreen() : nullptr;

    QSettings settings;
    using enum PlaySession::Keeping;
    const auto ticket = options.ticket();
    if (options.isSet("relay") && !ticket)
        settings.setValue(net::serverKey, options.server().toString());
    const PlaySession::Keeping keeping = isInteractive ? Everything : (ticket ? OnlyGames : Nothing);
    Workspace workspace(settings, Workspace::defaultDataFolder(), keeping == Nothing);
    PlaySession session(workspace, allPlayers(settings, screen ? watchablePace : std::chrono::milliseconds{}),
                        keeping, net::Surroundings::ofUser());
    const bool foulLoses = isInteractive && settings.value(foulLosesKey).toBool();
    session.model().setFoulPolicy(foulLoses ? GameModel::FoulPolicy::Lose : GameModel::FoulPolicy::Refuse);
    Commands commands(session);
    QString failure;
    QObject::connect(&session.network(), &net::NetworkGame::failed,
                     [&](const QString& reason) { failure = reason; });
    for (const QString& notice : workspace.notices())
        printNotice(notice);

    session.resume();
    if (ticket)
        session.takeSeat(ticket);
    else if (line)
        session.startFrom(*line, {options.setup()});
    else if (options.describesGame())
        session.start({options.setup()});
    else
        goOnWithLastGame(session);

    if (failure.isEmpty() && screen)
        screen(commands);
    else if (failure.isEmpty())
        PlainGame(commands, !isInteractive).run();
    screen = nullptr;
    awaitAgreement(session.network());
    session.finishWriting();
    if (!workspace.library().failure().isEmpty())
        printNotice(PlaySession::tr("Your game could not be saved (%1).").arg(workspace.library().failure()));
    if (failure.isEmpty())
        return ExitStatus::Success;
    printNotice(failure);
    return ExitStatus::BadInput;
}

} // namespace wuzi
