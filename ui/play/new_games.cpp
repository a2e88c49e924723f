#include "ui/play/new_games.h"

#include "core/text/wording.h"
#include "ui/play/level_choice.h"
#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

NewGames::NewGames(PlayPlace& owner) : PlayFeature(owner)
{
    bindAnywhere(Command::NewGame, {[this] { place().askIfFriendIsLeft([this] { openPanel({}); }); }});
    bindAnywhere(Command::PlayAgain, {[this] { playAgain(); }});
    bindAnywhere(Command::PlayComputer,
                 {[this] { playComputer(); }, [this] { return !table().isNetworkGameOn(); }});
    bind(Command::OtherLevel, {.run = [this] { start(planAtOtherLevel().value()); },
                               .isPossible = [this] { return planAtOtherLevel().has_value(); },
                               .text =
                                   [this] {
                                       return model().outcome().winner == table().userColour()
                                                  ? QString()
                                                  : tr("Try an easier level");
                                   }});
    addButtons();

    connect(&owner, &BoardPlace::changed, this, &NewGames::showColumn);
    connect(&model(), &GameModel::gameStarted, this, &NewGames::closePanel);
    connect(&board(), &BoardWidget::pointChosen, this, &NewGames::closePanel);
    connect(&side(), &SideColumn::panelRaised, this, &NewGames::showColumn);
    connect(&owner.people(), &People::switched, this, &NewGames::followPerson);
}

void NewGames::addButtons()
{
    QPushButton* again = makeButton(Command::PlayAgain);
    setButtonKind(again, ButtonKind::Main);
    m_review = makeButton(Command::Review, Icon::Lens);
    side().banner().addButton(again, true);
    side().banner().addButton(m_review, false);
    side().banner().addButton(
        makeButton(Command::OtherLevel, Icon::None, [this] { return planAtOtherLevel().has_value(); }),
        false);
}

void NewGames::updateTexts()
{
    setButtonText(m_review, tr("Review"));
    closePanel();
    delete std::exchange(m_welcome, nullptr);
    showColumn();
}

void NewGames::followPerson()
{
    closePanel();
    if (model().record().tree.moveCount() > 0 || table().isShared())
        return;
    // Nobody has moved yet, so the game becomes the newcomer's.
    model().edit([this](GameRecord& game) {
        const People& people = place().people();
        if (const Stone own = GamePlan{GameSetup::of(game)}.loneHuman(); own != Stone::None)
            game.setPlayerName(own, people.nameOf(people.currentId()));
        const Property mark = people.markFor(game);
        game.tree.setValues(NodeId::Root, mark.name, mark.values);
        return model().currentNode();
    });
}

void NewGames::showColumn()
{
    const GameRecord& game = model().record();
    const bool isUntouched = game.tree.firstChild(NodeId::Root) == NodeId::None &&
                             !game.hasSetUp(NodeId::Root) && GamePlan::of(game) == GamePlan() &&
                             !table().link().isActive && !side().hasSeveralPanels() &&
                             (!m_chosenStart.isValid() || GameSetup::startOf(game) != m_chosenStart);
    if (isUntouched && !m_welcome) {
        m_welcome = new WelcomePage(&place().page());
        place().page().column().addWidget(m_welcome, 1);
        connect(m_welcome, &WelcomePage::chosen, this, &NewGames::takeWay);
    }
    if (m_welcome && !isUntouched && m_welcome->isAncestorOf(window().focusWidget()))
        place().takeFocus();
    if (m_welcome)
        m_welcome->setVisible(isUntouched && !m_panel);
    side().setVisible(!isUntouched && !m_panel);
}

void NewGames::takeWay(WelcomePage::Way way)
{
    switch (way) {
    case WelcomePage::Way::Computer: return openPanel(NewGamePanel::Opponent::Computer);
    case WelcomePage::Way::TwoPlayers: return openPanel(NewGamePanel::Opponent::SecondPlayer);
    case WelcomePage::Way::Friend: return openPanel(NewGamePanel::Opponent::Friend);
    case WelcomePage::Way::FirstLesson: return shell().run(Command::ContinueCourse);
    case WelcomePage::Way::OnePuzzle: return shell().run(Command::GoToPuzzles);
    }
}

void NewGames::openPanel(std::optional<NewGamePanel::Opponent> opponent)
{
    // First, because a match starts its next game at that, which closes the panel.
    shell().show(place());
    closePanel();
    const bool isWelcome = m_welcome && !m_welcome->isHidden();
    m_panel = new NewGamePanel(isWelcome ? GamePlan::remembered(settings()) : nextPlan(),
                               NewGamePanel::Purpose::AnyGame, settings(), &place().page());
    if (opponent)
        m_panel->chooseOpponent(*opponent);
    place().page().column().addWidget(m_panel, 1);
    connect(m_panel, &NewGamePanel::cancelled, this, &NewGames::closePanel);
    connect(m_panel, &NewGamePanel::joinWanted, this, [this] { shell().run(Command::Join); });
    connect(m_panel, &NewGamePanel::accepted, this, [this, panel = m_panel] {
        closePanel();
        if (panel->opponent() == NewGamePanel::Opponent::Friend)
            place().host(panel->ticket());
        else
            start(panel->plan());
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
    const Stone toMove = source.position().toMove();
    // The user is offered the side to move, against the opponent last played.
    const GameSetup last = GameSetup::remembered(settings());
    GamePlan offered;
    (toMove == Stone::Black ? offered.setup.white : offered.setup.black) =
        last.white.isHuman() ? last.black : last.white;
    auto* dialog = new NewGameDialog(offered, NewGamePanel::Purpose::FromPosition, settings(), &window());
    dialog->setWindowTitle(tr("Play from here: %1").arg(Wording::toMove(toMove)));
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, line = source.record().lineTo(source.currentNode())] {
                GameRecord game = line;
                forCurrentPerson(dialog->panel().plan()).applyTo(game, QDateTime::currentDateTime());
                m_chosenStart = GameSetup::startOf(game);
                place().askIfFriendIsLeft([this, game] { model().startAtEnd(game); });
            });
    openDialog(dialog);
}

void NewGames::playAgain()
{
    if (table().link().isActive) {
        table().askForRematch();
        return;
    }
    GamePlan plan = nextPlan();
    const People& people = place().people();
    const bool isSamePerson =
        plan.loneHuman() == Stone::None ||
        Participants::of(model().record()).ownerAmong(people.ids()) == people.currentId();
    const bool isSamePair = isSamePerson && !table().isShared() && table().setup().variant.isPlayable();
    const bool changesColours = plan.changesColours() && model().record().result().isOver();
    // Or nobody could tell who has which colour now.
    if (changesColours && plan.isBetweenPeople() && plan.blackName.isEmpty() && plan.whiteName.isEmpty()) {
        plan.blackName = tr("Player 2");
        plan.whiteName = tr("Player 1");
    }
    start(plan, isSamePair ? table().nextScore(changesColours) : Properties());
}

void NewGames::playComputer()
{
    start({{.variant = nextPlan().setup.variant,
            .white = PlayerChoice::computer(LevelChoice::last(settings(), place().people()))}});
}

GamePlan NewGames::nextPlan() const
{
    if (table().isShared() || !table().setup().variant.isPlayable())
        return GamePlan::remembered(settings());
    const GamePlan plan = GamePlan::of(model().record());
    // A game that was given up halfway is simply begun again.
    return plan.changesColours() && model().record().result().isOver() ? plan.swapped() : plan;
}

std::optional<GamePlan> NewGames::planAtOtherLevel() const
{
    const Stone winner = model().outcome().winner;
    if (winner == Stone::None || table().isShared() || !table().setup().variant.isPlayable())
        return std::nullopt;
    GamePlan plan = nextPlan();
    PlayerChoice& other = plan.setup.black.isHuman() ? plan.setup.white : plan.setup.black;
    if (plan.loneHuman() == Stone::None || other.kind != PlayerChoice::Kind::Computer || other.tenths)
        return std::nullopt;
    other.level += winner == table().userColour() ? 1 : -1;
    return other.level >= PlayerChoice::minLevel && other.level <= PlayerChoice::maxLevel
               ? std::optional(plan)
               : std::nullopt;
}

/// Whoever plays alone is the current person, and a sparring partner is theirs.
GamePlan NewGames::forCurrentPerson(GamePlan plan) const
{
    const People& people = place().people();
    if (plan.loneHuman() != Stone::None) {
        plan.blackName = plan.whiteName = {};
        (plan.loneHuman() == Stone::Black ? plan.blackName : plan.whiteName) =
            people.nameOf(people.currentId());
        if (PlayerChoice& other = plan.loneHuman() == Stone::Black ? plan.setup.white : plan.setup.black;
            other.tenths)
            other = people.sparring().player();
    }
    return plan;
}

void NewGames::start(const GamePlan& plan, const Properties& score)
{
    plan.remember(settings());
    if (const int level = std::max(plan.setup.black.level, plan.setup.white.level);
        level > 0 && plan.loneHuman() != Stone::None)
        LevelChoice::remember(settings(), place().people(), level);
    for (const QString& name : {plan.blackName, plan.whiteName}) {
        if (plan.isBetweenPeople() && name != tr("Player 1") && name != tr("Player 2"))
            place().people().enrol(name);
    }
    GameRecord game = forCurrentPerson(plan).newRecord(QDateTime::currentDateTime());
    for (const Property& property : score)
        game.tree.setValues(NodeId::Root, property.name, property.values);
    m_chosenStart = GameSetup::startOf(game);
    model().startAtEnd(game);
    place().takeFocus();
}

} // namespace wuzi
