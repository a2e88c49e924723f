#include "ui/play/turn_actions.h"

#include "core/text/wording.h"
#include "ui/kit/elision.h"

namespace wuzi {

TurnActions::TurnActions(BoardPlace& owner, PlaySession& session) : PlayFeature(owner, session)
{
    bind(Command::Undo, {[this] { table().undo(); }, [this] { return table().canUndo(); }});
    bind(Command::Redo, {[this] { table().redo(); }, [this] { return model().canRedo(); }});
    bind(Command::MoveNow, {[this] { table().moveNow(); }, [this] { return table().canMoveNow(); }});
    const auto canConcede = [this] { return table().canConcede(); };
    bind(Command::Resign, {[this] { resign(); }, canConcede});
    bind(Command::OfferDraw, {[this] { table().offerDraw(); }, canConcede});
    GameClock& clock = table().clock();
    bind(Command::Pause, {.run = [&clock] { clock.setPaused(!clock.isPaused()); },
                          .isPossible =
                              [this, &clock] {
                                  return !clock.control().isNone() && !model().outcome().isOver() &&
                                         !table().isShared();
                              },
                          .isChecked = [&clock] { return clock.isPaused(); }});
    addButtons();
    connect(&table(), &Table::changed, this, &TurnActions::updateTexts);
    connect(&table(), &Table::enteredWhileLookingBack, this, &TurnActions::askToPlayFromHere);
    connect(&model(), &GameModel::gameEnded, this, [this] { m_question.close(); });
    connect(&model(), &GameModel::changed, this, [this] { m_rewinding.close(); });
    connect(&owner, &Place::left, this, [this] { m_rewinding.close(); });
}

void TurnActions::addButtons()
{
    m_draw = makeButton(Command::OfferDraw, Icon::Equal);
    m_resign = makeButton(Command::Resign, Icon::Flag);
    for (QPushButton* button :
         {makeButton(Command::Undo, Icon::Undo), makeButton(Command::Hint, Icon::Bulb), m_draw, m_resign})
        side().addToRow(SideColumn::Row::Bottom, button);
    m_takeBack = makeButton(Command::Undo, Icon::Undo, [this] {
        const Ending ending = model().outcome().ending;
        return (ending == Ending::Resignation || ending == Ending::Agreement) && table().canUndo();
    });
    setButtonKind(m_takeBack, ButtonKind::Quiet);
    side().banner().addButton(m_takeBack, true);
    m_resume = makeButton(Command::Pause, Icon::None, [this] {
        return table().clock().isPaused() && !table().isShared() && !model().record().result().isOver();
    });
    side().addToRow(SideColumn::Row::Wide, m_resume);
    // Only the top level keeps anyone waiting; at the others the button would just flicker.
    side().addToRow(SideColumn::Row::Wide, makeButton(Command::MoveNow, Icon::None, [this] {
                        const bool isSlow =
                            table().setup().black.takesTime() || table().setup().white.takesTime();
                        return isSlow ? !model().record().result().isOver()
                                      : table().canMoveNow() && model().isLookingBack();
                    }));
}

void TurnActions::updateTexts()
{
    const bool isBetweenPeople = table().setup().black.isHuman() && table().setup().white.isHuman();
    setButtonText(m_draw, tr("Draw", "a button that offers one"));
    setButtonText(m_resign,
                  isBetweenPeople && table().canConcede()
                      ? tr("%1 resigns")
                            .arg(elided(m_resign->fontMetrics(), table().nameOf(table().userColour()),
                                        Qt::ElideRight, 4 * m_resign->fontMetrics().height())
                                     .replace(u'&', "&&"))
                      : tr("Resign"));
    setButtonText(m_resume, tr("Start the clocks"));
    setButtonText(m_takeBack, tr("Take it back, and play on"));
}

void TurnActions::askToPlayFromHere(Move move)
{
    const auto rewind = [this, move] {
        table().playOnFromHere();
        if (place().awaitsUser())
            table().enter(move);
    };
    m_rewinding.offer(
        [] {
            return OfferWords{tr("You are looking back. Take back the later moves, and play on from here?"),
                              tr("&Play from here"), tr("Keep the game")};
        },
        rewind);
}

void TurnActions::resign()
{
    if (table().isShared())
        m_question.offer(
            [] {
                return OfferWords{tr("Resign this game? You cannot take it back."), tr("&Resign"),
                                  tr("Keep playing")};
            },
            [this] { table().resign(); });
    else
        table().resign();
}

} // namespace wuzi
