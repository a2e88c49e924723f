#include "ui/window/routes.h"

#include "core/rules/opening.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/analyse/record/set_up.h"
#include "ui/analyse/review/batch_review.h"
#include "ui/play/match_mode.h"
#include "ui/play/new_games.h"

namespace wuzi {
namespace {

bool hasWhatItNeeds(const CommandRow& command, const GameModel& game)
{
    return (!command.has(CommandRow::NeedsStones) || !game.record().isBlank()) &&
           (!command.has(CommandRow::NeedsMoveOnBoard) || game.currentNode() != NodeId::Root) &&
           (!command.has(CommandRow::NeedsOpenPosition) || !game.position().outcome().isOver()) &&
           (!command.has(CommandRow::NeedsFourStones) || awaitsFifthMove(game.position()));
}

} // namespace

Routes::Routes(Shell& shell, const Places& places, Table& table)
    : Feature(shell), m_places(places), m_table(table)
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
    OpenActions& opener = places.analyse.opener();
    connect(&places.analyse, &AnalysePlace::practiceWanted, this,
            [this](const Puzzles& mistakes) { m_places.puzzles.begin(listPractice(mistakes)); });
    connect(&places.games, &GamesPlace::recordWanted, &opener, &OpenActions::openEntry);
    const auto review = [&opener, &shell](const GameId& id) {
        opener.openGame(id, [&shell] { shell.runUnlessOn(Command::Review); });
    };
    connect(&places.games, &GamesPlace::reviewWanted, this, review);
    connect(&places.me, &MePlace::reviewWanted, this, review);
    connect(&places.games, &GamesPlace::reviewOfAllWanted, &places.analyse.batchReview(),
            &BatchReview::reviewMine);
    for (const auto& [place, name] : {std::pair<Place*, QString>{&places.analyse, "analyse"},
                                      {&places.learn, "learn"},
                                      {&places.puzzles, "puzzles"}})
        connect(place, &Place::entered, this,
                [this, stored = name] { settings().setValue(Workspace::placeKey, stored); });
    connect(&places.play, &Place::entered, this, [this] { settings().remove(Workspace::placeKey); });
}

void Routes::leadFromPlayToAnalyse()
{
    PlayPlace& play = m_places.play;
    AnalysePlace& analyse = m_places.analyse;
    const GameModel& game = play.model();
    for (const CommandRow& row : CommandRow::all()) {
        const auto run = [this, &row](const QString& argument) {
            if (row.command == Command::Review || row.has(CommandRow::NeedsOpenPosition))
                m_table.noteHelp();
            takeGameToAnalyse([this, &row, argument] { shell().runUnlessOn(row.command, argument); });
        };
        if (row.has(CommandRow::InAnalyse))
            shell().bind(row.command,
                         {.isPossible = [&row, &game] { return hasWhatItNeeds(row, game); }, .runWith = run},
                         &analyse, &play);
    }
    shell().bind(Command::SetUp, {[&analyse, &game] { analyse.setUp().start(game.position()); }}, &analyse,
                 &play);
    const auto studyCopy = [this, &analyse, &game] {
        analyse.opener().openRecord(game.record(), game.currentNode(),
                                    [this] { shell().runUnlessOn(Command::ShowTree); });
    };
    shell().bind(Command::StudyCopy, {studyCopy}, &analyse, &play);
    connect(&m_table, &Table::enteredAfterEnd, this, [this, &analyse, &game](Move move) {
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
    GameModel& game = m_places.play.model();
    AnalysePlace& analyse = m_places.analyse;
    const auto arrive = [&analyse, then, shared = game.shared(), node = game.currentNode(),
                         cursor = m_places.play.board().cursorPoint()] {
        if (analyse.model().shared() == shared)
            analyse.model().goTo(node);
        if (analyse.model().position().board().contains(cursor))
            analyse.board().setCursorPoint(cursor);
        then();
    };
    // Until its first move a game is not in My games, where notes on it would be kept.
    if (game.record().isUnplayed())
        analyse.opener().openRecord(game.record().lineTo(NodeId::Root), NodeId::Root, arrive);
    else
        analyse.opener().openGame(game.shared()->id(), arrive);
}

void Routes::leadToPlay()
{
    PlayPlace& play = m_places.play;
    for (BoardPlace* from : std::initializer_list<BoardPlace*>{&play, &m_places.analyse}) {
        const GameModel& model = from->model();
        const auto isPossible = [this, &model] {
            return !model.position().outcome().isOver() && !m_table.isNetworkGameOn();
        };
        shell().bind(Command::PlayFromHere,
                     {[&play, &model] { play.newGames().playFrom(model); }, isPossible}, &play, from);
        const auto playOut = [&play, &model] {
            play.matches().chooseMatch(model.record().lineTo(model.currentNode()));
        };
        shell().bind(Command::PlayOut,
                     {playOut, [this, isPossible] { return isPossible() && !m_table.link().isActive; }},
                     &play, from);
    }
    connect(&m_places.games, &GamesPlace::continueWanted, &play.newGames(), &NewGames::continueGame);
    connect(&m_places.me, &MePlace::gameWanted, &play.newGames(), &NewGames::play);
    connect(&m_places.analyse, &AnalysePlace::playOnWanted, &play.newGames(), &NewGames::playOn);
    connect(&m_places.analyse, &AnalysePlace::playAgainWanted, &play.newGames(), &NewGames::playAgain);
}

} // namespace wuzi
