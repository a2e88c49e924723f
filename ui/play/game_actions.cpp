#include "ui/play/game_actions.h"

#include "core/play/computer_settings.h"
#include "ui/play/widgets/new_game_dialog.h"

#include <QPushButton>

namespace wuzi {
namespace {

constexpr const char* lastLevelKey = "computer/level";
constexpr int firstLevel = 2;

} // namespace

StartActions::StartActions(const WindowParts& parts) : Feature(parts), m_otherLevel(new QAction(this))
{
    QMenu* menu = menus().game;
    QAction* newGame = addAction(menu, QT_TR_NOOP("&New game…"), {{"Ctrl+N"}},
                                 [this] { askIfFriendIsLeft([this] { chooseNewGame(); }); });
    QAction* again = addAction(menu, QT_TR_NOOP("Play &again"), {{"Ctrl+R"}}, [this] { playAgain(); });
    QAction* computer =
        addAction(menu, QT_TR_NOOP("Play the &computer"), {{"Ctrl+P"}}, [this] { playComputer(); });

    enableWhile(computer, [this] { return !table().isNetworkGameOn(); });
    keepWithoutGame(newGame);
    keepWithoutGame(computer);
    side().addButton(SideColumn::Place::Banner, again);
    m_otherLevelButton = side().addButton(SideColumn::Place::Banner, m_otherLevel);
    connect(m_otherLevel, &QAction::triggered, this, [this] { start(setupAtOtherLevel().value()); });
    connect(&table(), &Table::changed, this, &StartActions::offerOtherLevel);
    QPushButton* computerButton = side().addButton(SideColumn::Place::Wide, computer);
    side().addButton(SideColumn::Place::Bottom, newGame);
    // Out of the way while a game is on, where a slip of the mouse would end it.
    const auto showButton = [this, computerButton] {
        const bool isBetweenGames = model().outcome().isOver() || (!model().canUndo() && !model().canRedo());
        computerButton->setVisible(isBetweenGames && model().mode() == GameModel::Mode::Game &&
                                   table().setup().black.isHuman() && table().setup().white.isHuman());
    };
    connect(&table(), &Table::changed, this, showButton);
    showButton();
}

void StartActions::offerOtherLevel()
{
    const bool isOffered = setupAtOtherLevel().has_value();
    m_otherLevel->setEnabled(isOffered);
    m_otherLevelButton->setVisible(isOffered);
    if (isOffered)
        m_otherLevel->setText(model().outcome().winner == table().userColour() ? tr("Try a harder level")
                                                                               : tr("Try an easier level"));
}

std::optional<GameSetup> StartActions::setupAtOtherLevel() const
{
    const Stone winner = model().outcome().winner;
    GameSetup setup = table().firstSetup();
    PlayerChoice& other = setup.black.isHuman() ? setup.white : setup.black;
    if (winner == Stone::None || table().userColour() == Stone::None ||
        other.kind != PlayerChoice::Kind::Computer)
        return std::nullopt;
    other.level += winner == table().userColour() ? 1 : -1;
    const bool exists = other.level >= PlayerChoice::minLevel && other.level <= PlayerChoice::maxLevel;
    return exists && setup.variant.isPlayable() ? std::optional(setup) : std::nullopt;
}

void StartActions::chooseNewGame()
{
    auto* dialog = new NewGameDialog(presentSetup(), settings(), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->setup()); });
    openDialog(dialog);
}

void StartActions::playAgain()
{
    if (!table().askForRematch())
        start(presentSetup());
}

void StartActions::playComputer()
{
    const int level = settings().value(lastLevelKey, firstLevel).toInt();
    start(
        {.variant = presentSetup().variant,
         .white = PlayerChoice::computer(std::clamp(level, PlayerChoice::minLevel, PlayerChoice::maxLevel))});
}

GameSetup StartActions::presentSetup() const
{
    const bool isPlayed = model().mode() == GameModel::Mode::Game && table().setup().variant.isPlayable() &&
                          !table().setup().hasRemote();
    return isPlayed ? table().firstSetup() : GameSetup::remembered(settings());
}

void StartActions::start(const GameSetup& setup)
{
    setup.remember(settings());
    if (const int level = std::max(setup.black.level, setup.white.level);
        level > 0 && setup.black.isHuman() != setup.white.isHuman())
        settings().setValue(lastLevelKey, level);
    board().setFocus();
    model().startAtEnd(setup.newRecord(QDateTime::currentDateTime()));
}

TurnActions::TurnActions(const WindowParts& parts) : Feature(parts)
{
    QMenu* menu = menus().game;
    enableWhile(addAction(menu, QT_TR_NOOP("&Pass"), {}, [this] { table().enter(Move::pass()); }), [this] {
        return !model().outcome().isOver() && !table().isThinking() && model().opening().isOver() &&
               !model().position().check(Move::pass());
    });
    const auto canConcede = [this] { return table().canConcede(); };
    enableWhile(addAction(menu, QT_TR_NOOP("Re&sign"), {}, [this] { table().resign(); }), canConcede);
    enableWhile(addAction(menu, QT_TR_NOOP("Agree a &draw"), {}, [this] { table().offerDraw(); }),
                canConcede);
    QAction* pause = addAction(menu, QT_TR_NOOP("Pause the cl&ocks"), {{"Ctrl+B"}},
                               [this] { table().clock().setPaused(!table().clock().isPaused()); });
    pause->setCheckable(true);
    enableWhile(pause, [this] {
        return !table().clock().control().isNone() && !model().outcome().isOver() &&
               !table().setup().hasRemote();
    });
    connect(&table(), &Table::changed, pause,
            [this, pause] { pause->setChecked(table().clock().isPaused()); });
    menu->addSeparator();
    addSetting(menu, QT_TR_NOOP("A Renju &foul loses the game"), foulLosesKey, false, [this](bool loses) {
        model().setFoulPolicy(loses ? GameModel::FoulPolicy::Lose : GameModel::FoulPolicy::Refuse);
    });
    addSetting(menu, QT_TR_NOOP("The computer resigns &lost games"), ComputerSettings::resignsKey, false);
    menu->addSeparator();
    QAction* quit = addAction(menu, QT_TR_NOOP("&Quit"), {{"Ctrl+Q"}}, [this] { window().close(); });
    quit->setMenuRole(QAction::QuitRole);
    keepWithoutGame(quit);
}

} // namespace wuzi
