#include "ui/play/game_actions.h"

#include "core/play/computer_settings.h"
#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {
namespace {

constexpr const char* lastLevelKey = "computer/level";
constexpr int firstLevel = 2;

} // namespace

StartActions::StartActions(PlayPlace& owner) : PlayFeature(owner)
{
    bindAnywhere(Command::NewGame, {[this] { place().askIfFriendIsLeft([this] { chooseNewGame(); }); }});
    bindAnywhere(Command::PlayAgain, {[this] { playAgain(); }});
    bindAnywhere(Command::PlayComputer,
                 {[this] { playComputer(); }, [this] { return !table().isNetworkGameOn(); }});
    bind(Command::OtherLevel, {.run = [this] { start(setupAtOtherLevel().value()); },
                               .isPossible = [this] { return setupAtOtherLevel().has_value(); },
                               .text =
                                   [this] {
                                       return model().outcome().winner == table().userColour()
                                                  ? QString()
                                                  : tr("Try an easier level");
                                   }});

    addButton(SideColumn::Row::Banner, Command::PlayAgain);
    addButton(SideColumn::Row::Banner, Command::OtherLevel,
              [this] { return setupAtOtherLevel().has_value(); });
    addButton(SideColumn::Row::Banner, Command::Review);
    // Out of the way while a game is on, where a slip of the mouse would end it.
    addButton(SideColumn::Row::Wide, Command::PlayComputer, [this] {
        const bool isBetweenGames = model().outcome().isOver() || (!model().canUndo() && !model().canRedo());
        return isBetweenGames && table().setup().black.isHuman() && table().setup().white.isHuman();
    });
    addButton(SideColumn::Row::Bottom, Command::NewGame);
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
    if (table().link().isActive)
        table().askForRematch();
    else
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
    const bool isPlayed = table().setup().variant.isPlayable() && !table().isShared();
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

TurnActions::TurnActions(PlayPlace& owner) : PlayFeature(owner)
{
    bind(Command::Undo, {[this] { table().undo(); }, [this] { return table().canUndo(); }});
    bind(Command::Redo, {[this] { table().redo(); }, [this] { return model().canRedo(); }});
    bind(Command::MoveNow, {[this] { table().moveNow(); }, [this] { return table().canMoveNow(); }});
    const auto canConcede = [this] { return table().canConcede(); };
    bind(Command::Resign, {[this] { table().resign(); }, canConcede});
    bind(Command::OfferDraw, {[this] { table().offerDraw(); }, canConcede});
    GameClock& clock = table().clock();
    bind(Command::Pause, {.run = [&clock] { clock.setPaused(!clock.isPaused()); },
                          .isPossible =
                              [this, &clock] {
                                  return !clock.control().isNone() && !model().outcome().isOver() &&
                                         !table().isShared();
                              },
                          .isChecked = [&clock] { return clock.isPaused(); }});

    addButton(SideColumn::Row::Bottom, Command::Undo);
    addButton(SideColumn::Row::Bottom, Command::Hint);
    // Only the top level keeps anyone waiting; at the others the button would just flicker.
    addButton(SideColumn::Row::Wide, Command::MoveNow, [this] {
        const bool isSlow = table().setup().black.takesTime() || table().setup().white.takesTime();
        return isSlow ? !model().record().result().isOver() : table().canMoveNow() && !table().isThinking();
    });
}

} // namespace wuzi
