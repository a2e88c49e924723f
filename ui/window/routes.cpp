#include "ui/window/routes.h"

#include "core/game/game_copy.h"
#include "core/preparation/fifth_moves.h"
#include "ui/games/database_actions.h"
#include "ui/play/match_mode.h"

namespace wuzi {
namespace {

constexpr const char* placeKey = "window/place";

bool isBlank(const GameRecord& record)
{
    return record.tree.firstChild(NodeId::Root) == NodeId::None && !record.hasSetUp(NodeId::Root);
}

} // namespace

Routes::Routes(Shell& shell, const Places& places) : Feature(shell), m_places(places)
{
    for (const auto& [command, target] : {std::pair<Command, Place*>{Command::GoToPlay, &places.play},
                                          {Command::GoToAnalyse, &places.analyse},
                                          {Command::GoToGames, &places.games}}) {
        Place* place = target;
        shell.bind(command,
                   {.run = [&shell, place] { shell.show(*place); },
                    .isChecked = [place] { return place->isInFront(); }},
                   place, nullptr);
    }
    leadFromPlayToAnalyse();
    leadToPlay();
    rememberPlace();
    new DatabaseActions(places.games, places.analyse.database());

    connect(&places.analyse, &AnalysePlace::practiceWanted, this,
            [this](const Puzzles& mistakes) { m_places.puzzles.begin(listPractice(mistakes)); });
    connect(&places.analyse.session(), &DocumentSession::filedGameSaved, &places.play.autosave(),
            &Autosave::acceptNotes);
    connect(&places.analyse, &Place::entered, this, &Routes::catchUpWithGame);
    connect(&places.games, &GamesPlace::recordWanted, &places.analyse, &AnalysePlace::openEntry);
    connect(&places.games, &GamesPlace::reviewWanted, this, [this, &shell](const QString& path) {
        m_places.analyse.openFile(path, {}, [&shell] { shell.runUnlessOn(Command::Review); });
    });
}

/// A command of Analyse that is given in Play takes the game there, and is carried out on that.
void Routes::leadFromPlayToAnalyse()
{
    using enum Command;
    PlayPlace& play = m_places.play;
    AnalysePlace& analyse = m_places.analyse;
    const GameModel& game = play.model();
    const auto lead = [&](std::initializer_list<Command> commands, const std::function<bool()>& isPossible) {
        for (const Command command : commands) {
            const auto run = [this, command] {
                takeGameToAnalyse([this, command] { shell().runUnlessOn(command); });
            };
            shell().bind(command, {run, isPossible}, &analyse, &play);
        }
    };
    lead({Analyse, ShowTree, AnalystMenu, StartAnalyst, FilterGames, PuzzleSets}, {});
    lead({FifthMoves}, [&game] { return awaitsFifthMove(game.position()); });
    lead({BalanceOne, BalanceTwo, OnlyMove, SkipMove},
         [&game] { return !game.position().outcome().isOver(); });
    lead({Review, ReviewerMenu, StartReviewer, Comment, Triangle, Square, Circle, Cross, Label,
          RotateClockwise, RotateAnticlockwise, MirrorLeftRight, MirrorTopBottom, MirrorDiagonal},
         [&game] { return !isBlank(game.record()); });
    lead({Flag, DeleteBranch}, [&game] { return game.currentNode() != NodeId::Root; });
    lead({FindWin, FindWinByFours, Prove, FindThreat, FindDefences},
         [&game] { return !isBlank(game.record()) && !game.position().outcome().isOver(); });

    shell().bind(SetUp, {[&analyse, &game] { analyse.setUp(game.position()); }}, &analyse, &play);
    const auto studyCopy = [this, &analyse, &game] {
        analyse.session().openRecord(game.record(), game.currentNode());
        shell().show(analyse);
        shell().runUnlessOn(ShowTree);
    };
    shell().bind(StudyCopy, {studyCopy}, &analyse, &play);
    connect(&play.table(), &Table::enteredAfterEnd, this, [this, &analyse, &game](Move move) {
        if (game.position().check(move))
            return;
        takeGameToAnalyse([&analyse, move] {
            analyse.enter(move);
            analyse.say(tr("This is a what-if line. Your game stays as it was played."));
        });
    });
}

void Routes::takeGameToAnalyse(const std::function<void()>& then)
{
    PlayPlace& play = m_places.play;
    AnalysePlace& analyse = m_places.analyse;
    const GameRecord& game = play.model().record();
    const auto arrive = [&analyse, then, cursor = play.board().cursorPoint()] {
        if (analyse.model().position().board().contains(cursor))
            analyse.board().setCursorPoint(cursor);
        then();
    };
    const auto open = [&analyse, game, node = play.model().currentNode(), arrive](const QString& path) {
        analyse.openGame(game, node, path, arrive);
    };
    if (isBlank(game) && !isBlank(analyse.model().record())) {
        // An empty board is not worth closing a record for.
        shell().show(analyse);
        then();
    } else {
        // So that notes are kept with the game, even while it goes on.
        play.autosave().fileNow(this, open);
    }
}

/// The game that Analyse shows may have gone on in Play.
void Routes::catchUpWithGame()
{
    AnalysePlace& analyse = m_places.analyse;
    const GameRecord& game = m_places.play.model().record();
    if (analyse.keepsMainLine() && !analyse.isModified() && isCopyOf(analyse.model().record(), game) &&
        !isFaithfulCopyOf(analyse.model().record(), game))
        takeGameToAnalyse([] {});
}

void Routes::leadToPlay()
{
    PlayPlace& play = m_places.play;
    for (BoardPlace* from : std::initializer_list<BoardPlace*>{&play, &m_places.analyse}) {
        const GameModel& model = from->model();
        const auto isPossible = [&play, &model] {
            return !model.position().outcome().isOver() && !play.table().isNetworkGameOn();
        };
        shell().bind(Command::PlayFromHere, {[&play, &model] { play.playFrom(model); }, isPossible}, &play,
                     from);
        const auto playOut = [this, &model] {
            shell().findChild<MatchMode*>()->chooseMatch(model.record().lineTo(model.currentNode()));
        };
        shell().bind(Command::PlayOut,
                     {playOut, [&play, isPossible] { return isPossible() && !play.table().link().isActive; }},
                     &play, from);
    }
    connect(&m_places.games, &GamesPlace::continueWanted, &play, &PlayPlace::continueGame);
}

/// The window opens on Analyse if it was closed there, and otherwise on the game.
void Routes::rememberPlace()
{
    PlayPlace& play = m_places.play;
    AnalysePlace& analyse = m_places.analyse;
    if (settings().value(placeKey) == "analyse")
        connect(&play.autosave(), &Autosave::resumed, this, [this, &analyse] { shell().show(analyse); });
    connect(&analyse, &Place::entered, this, [this] { settings().setValue(placeKey, "analyse"); });
    connect(&play, &Place::entered, this, [this] { settings().remove(placeKey); });
    play.autosave().setStudyTaker([this, &play, &analyse](const GameRecord& record, NodeId node) {
        analyse.model().start(record, node, GameModel::Mode::Study);
        play.model().start(GameSetup().newRecord(QDateTime::currentDateTime()));
        shell().show(analyse);
    });
}

} // namespace wuzi
