#include "ui/play/new_games.h"

#include "core/text/wording.h"
#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

namespace {

/// By the colours that they hold in the end, for a game from one of its positions.
GamePlan playersOf(const GameInfo& game)
{
    GamePlan plan = game.isSwapped ? game.plan.swapped() : game.plan;
    plan.setup = {.black = plan.setup.black, .white = plan.setup.white};
    plan.assistance.stones = 0;
    plan.takesTurns = false;
    return plan;
}

} // namespace

NewGames::NewGames(BoardPlace& owner, PlaySession& session) : PlayFeature(owner, session)
{
    bindAnywhere(Command::NewGame, {[this] { askIfFriendIsLeft([this] { openPanel({}); }); }});
    bindAnywhere(Command::PlayAgain, {[this] {
                     shell().show(place());
                     this->session().playAgain();
                 }});
    bindAnywhere(Command::PlayComputer, {[this] { askIfFriendIsLeft([this] { playComputer(); }); },
                                         [this] { return !table().isNetworkGameOn(); }});
    bind(Command::OtherLevel, {.run = [this] { start(planAtOtherLevel().value(), this->session().origin()); },
                               .isPossible = [this] { return planAtOtherLevel().has_value(); },
                               .text =
                                   [this] {
                                       const std::optional<GamePlan> plan = planAtOtherLevel();
                                       if (!plan)
                                           return QString();
                                       const bool hasWon = model().outcome().winner == table().userColour();
                                       return (hasWon ? tr("Meet %1") : tr("Try %1, who is easier"))
                                           .arg(plan->computerOpponent()->characterName());
                                   }});
    addButtons();

    connect(&owner, &BoardPlace::changed, this, &NewGames::showColumn);
    connect(&owner, &BoardPlace::changed, this, &NewGames::showButtons);
    connect(&session.network(), &net::NetworkGame::changed, this, &NewGames::showColumn);
    connect(&board(), &BoardWidget::pointChosen, this, &NewGames::closePanel);
    connect(&side(), &SideColumn::panelRaised, this, &NewGames::showColumn);
    connect(&people(), &People::switched, this, &NewGames::closePanel);
    connect(&people(), &People::switched, this, &NewGames::showColumn);
    connect(&owner, &Place::entered, this, &NewGames::showColumn);
}

void NewGames::addButtons()
{
    m_otherLevel = makeButton(Command::OtherLevel);
    m_again = makeButton(Command::PlayAgain);
    m_review = makeButton(Command::Review, Icon::Lens);
    side().banner().addButton(m_again, false);
    side().banner().addButton(m_review, false);
    side().banner().addButton(m_otherLevel, true);
    showButtons();
}

/// After a win, most people want the next opponent.
void NewGames::showButtons()
{
    const bool hasOther = planAtOtherLevel().has_value();
    const bool stepsUp = hasOther && model().outcome().winner == table().userColour();
    m_otherLevel->setVisible(hasOther);
    setButtonKind(m_otherLevel, stepsUp ? ButtonKind::Main : ButtonKind::Quiet);
    setButtonKind(m_again, stepsUp ? ButtonKind::Plain : ButtonKind::Main);
}

void NewGames::updateTexts()
{
    setButtonText(m_review, tr("Review"));
    closePanel();
    delete std::exchange(m_welcome, nullptr);
    showColumn();
}

void NewGames::showColumn()
{
    const GameRecord& game = model().record();
    const bool isUntouched = game.isBlank() && GameInfo::of(game).plan == GamePlan() &&
                             session().network().state() == net::NetworkGame::State::Off &&
                             !side().hasSeveralPanels() && !session().isChosen();
    if (isUntouched && !m_welcome) {
        m_welcome = new WelcomePage(&place().page());
        place().page().column().addWidget(m_welcome, 1);
        connect(m_welcome, &WelcomePage::chosen, this, &NewGames::takeWay);
    }
    if (m_welcome && !isUntouched && m_welcome->isAncestorOf(window().focusWidget()))
        place().takeFocus();
    if (m_welcome) {
        m_welcome->setLearning(settings().contains(people().ownKey(Workspace::lessonKey)));
        m_welcome->setVisible(isUntouched && !m_panel);
    }
    side().setVisible(!isUntouched && !m_panel);
}

void NewGames::takeWay(WelcomePage::Way way)
{
    switch (way) {
    case WelcomePage::Way::Computer: return openPanel(NewGamePanel::Opponent::Computer);
    case WelcomePage::Way::TwoPlayers: return openPanel(NewGamePanel::Opponent::SecondPlayer);
    case WelcomePage::Way::Friend: return openPanel(NewGamePanel::Opponent::Friend);
    case WelcomePage::Way::Course: return shell().run(Command::ContinueCourse);
    case WelcomePage::Way::OnePuzzle: return shell().run(Command::GoToPuzzles);
    }
}

void NewGames::openPanel(std::optional<NewGamePanel::Opponent> opponent)
{
    shell().show(place());
    closePanel();
    const bool isWelcome = m_welcome && !m_welcome->isHidden();
    const GamePlan offered = isWelcome ? people().lastPlan() : session().offeredPlan();
    m_panel = new NewGamePanel(offered, NewGamePanel::Purpose::AnyGame, shell().workspace(), &place().page());
    if (opponent)
        m_panel->chooseOpponent(*opponent);
    place().page().column().addWidget(m_panel, 1);
    connect(m_panel, &NewGamePanel::cancelled, this, &NewGames::closePanel);
    connect(m_panel, &NewGamePanel::joinWanted, this, [this] { shell().run(Command::Join); });
    connect(m_panel, &NewGamePanel::accepted, this, [this, offered, panel = m_panel] {
        closePanel();
        if (panel->opponent() == NewGamePanel::Opponent::Friend)
            emit hostingWanted(panel->ticket());
        // The panel offered a rematch, and the user has kept its players.
        else if (panel->plan().hasPlayersOf(offered))
            session().playAgainAs(panel->plan());
        else
            startWithNames(panel->plan());
    });
    m_panel->show();
    m_panel->setFocus();
    showColumn();
}

void NewGames::closePanel()
{
    if (!m_panel)
        return;
    NewGamePanel* panel = std::exchange(m_panel, nullptr);
    if (place().isInFront())
        place().takeFocus();
    panel->hide();
    panel->deleteLater();
    showColumn();
}

void NewGames::playFrom(const GameModel& source)
{
    const GameTree& tree = source.record().tree;
    const GameInfo info = GameInfo::of(source.record());
    NodeId node = source.currentNode();
    // Nobody wants to play on from after their own blunder.
    if (tree.move(node) && tree.mover(node) == info.loneHuman() &&
        !(tree.values(node, "BM").isEmpty() && tree.values(node, "DO").isEmpty()))
        node = tree.parent(node);
    const Stone toMove = source.record().positionAt(node).toMove();
    GamePlan offered = playersOf(info);
    // In anyone else's game, the user is offered the side to move, against the opponent last played.
    if (!offered.computerOpponent()) {
        const GameSetup last = people().lastPlan().setup;
        offered = {};
        (toMove == Stone::Black ? offered.setup.white : offered.setup.black) =
            last.white.isHuman() ? last.black : last.white;
    }
    auto* dialog =
        new NewGameDialog(offered, NewGamePanel::Purpose::FromPosition, shell().workspace(), &window());
    dialog->setWindowTitle(tr("Play from here: %1").arg(Wording::toMove(toMove)));
    connect(dialog, &QDialog::accepted, this, [this, dialog, line = source.record().lineTo(node)] {
        askIfFriendIsLeft([this, line, plan = dialog->panel().plan()] {
            session().startFrom(line, plan);
            shell().show(place());
        });
    });
    openDialog(dialog);
}

void NewGames::play(const GamePlan& plan)
{
    askIfFriendIsLeft([this, plan] { start(plan, PlaySession::Origin::Given); });
}

void NewGames::playOn(const GameRecord& game, NodeId node)
{
    askIfFriendIsLeft([this, line = game.lineTo(node), plan = playersOf(GameInfo::of(game))] {
        session().startFrom(line, plan);
        shell().show(place());
    });
}

void NewGames::playAgain(const GameRecord& game, const GameId& id)
{
    if (id == model().shared()->id())
        shell().run(Command::PlayAgain);
    else
        play(GameInfo::of(game).plan);
}

void NewGames::playComputer()
{
    start({{.variant = session().offeredPlan().setup.variant,
            .white = PlayerChoice::computer(people().lastLevel())}},
          PlaySession::Origin::SetUp);
}

std::optional<GamePlan> NewGames::planAtOtherLevel() const
{
    const Stone winner = model().outcome().winner;
    if (winner == Stone::None || table().isShared() || !table().setup().variant.isPlayable())
        return std::nullopt;
    GamePlan plan = session().nextPlan();
    PlayerChoice& other = plan.setup.black.isHuman() ? plan.setup.white : plan.setup.black;
    if (plan.loneHuman() == Stone::None || !other.isComputer() || other.tenths)
        return std::nullopt;
    other.level += winner == table().userColour() ? 1 : -1;
    return other.level >= PlayerChoice::minLevel && other.level <= PlayerChoice::maxLevel
               ? std::optional(plan)
               : std::nullopt;
}

/// Typing a name for a game of two adds that person. A name that the panel only offered again does not.
void NewGames::startWithNames(const GamePlan& plan)
{
    const GamePlan last = GamePlan::lastPair(settings());
    const GamePlan present = GameInfo::of(model().record()).plan;
    const GamePlan own = people().lastPlan();
    const QStringList offered{last.blackName,    last.whiteName, present.blackName,
                              present.whiteName, own.blackName,  own.whiteName};
    for (const QString& name : {plan.blackName, plan.whiteName}) {
        if (plan.isBetweenPeople() && !offered.contains(name))
            people().enrol(name);
    }
    start(plan, PlaySession::Origin::SetUp);
}

void NewGames::start(const GamePlan& plan, PlaySession::Origin origin)
{
    session().start(plan, origin);
    shell().show(place());
    place().takeFocus();
}

void NewGames::continueGame(const GameId& id)
{
    askIfFriendIsLeft([this, id] {
        if (const QString obstacle = session().continueGame(id); obstacle.isEmpty())
            shell().show(place());
        else
            messages().showNotice(obstacle);
    });
}

} // namespace wuzi
