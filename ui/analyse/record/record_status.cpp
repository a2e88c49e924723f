#include "ui/analyse/record/record_status.h"

#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "core/text/wording.h"
#include "ui/analyse/record/variation_view.h"

namespace wuzi {

RecordStatus::RecordStatus(BoardPlace& owner, Tabs& tabs, VariationView& variations)
    : AnalyseFeature(owner, tabs), m_variations(variations), m_commentary(model())
{
    connect(&owner, &BoardPlace::changed, this, &RecordStatus::showPlayersAndResult);
    connect(&m_commentary, &Commentary::remark, &owner, &Place::say);
    connect(&m_commentary, &Commentary::objection, &owner, &Place::object);
    side().banner().addButton(makeButton(Command::Review, Icon::Lens), true);
    // The table has a button of its own.
    side().addToRow(SideColumn::Row::Bottom, makeButton(Command::Analyse, Icon::Lens,
                                                        [&variations] { return !variations.isStudying(); }));
    side().addToRow(SideColumn::Row::Bottom, makeButton(Command::PlayFromHere));
}

void RecordStatus::updateTexts()
{
    showPlayersAndResult();
    place().say(m_commentary.situation());
}

void RecordStatus::showPlayersAndResult()
{
    const GameRecord& record = model().record();
    const GameInfo info = GameInfo::of(record);
    const Outcome outcome = model().outcome();
    const bool hasPlayers = info.start.isValid() || !record.playerName(Stone::Black).isEmpty() ||
                            !record.playerName(Stone::White).isEmpty();
    for (const Stone colour : {Stone::Black, Stone::White}) {
        // The table's heading says whose move it is.
        side().card(colour).setVisible(hasPlayers || !m_variations.isStudying());
        const bool hasTurn = !outcome.isOver() && model().turn() == colour;
        side().card(colour).setContent({.name = info.nameOf(colour),
                                        .status = hasTurn ? tr("To move") : QString(),
                                        .hasTurn = hasTurn,
                                        .wins = {},
                                        .clock = {}});
    }
    side().setResult(Wording::result(outcome), Wording::ending(outcome));
}

} // namespace wuzi
