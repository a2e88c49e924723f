#include "ui/analyse/record/record_status.h"

#include "core/game/game_info.h"
#include "core/text/wording.h"
#include "ui/analyse/record/tab_strip.h"
#include "ui/place/board_link.h"

namespace wuzi {

RecordStatus::RecordStatus(BoardPlace& owner, Tabs& tabs, TabStrip& strip)
    : AnalyseFeature(owner, tabs), m_strip(strip), m_commentary(model())
{
    connect(&owner, &BoardPlace::changed, this, &RecordStatus::showPlayersAndResult);
    connect(&m_commentary, &Commentary::remark, &owner, &Place::say);
    connect(&m_commentary, &Commentary::objection, &owner, &Place::object);
    side().banner().addButton(makeButton(Command::Review, Icon::Lens), true);
    // A set-up has that button in its own panel.
    side().addToRow(SideColumn::Row::Bottom, makeButton(Command::PlayFromHere, Icon::None,
                                                        [&owner] { return !owner.boardLink().hasTool(); }));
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
        side().card(colour).setVisible(hasPlayers);
        const bool hasTurn = !outcome.isOver() && model().turn() == colour;
        side().card(colour).setContent({.name = info.nameOf(colour),
                                        .status = hasTurn ? tr("To move") : QString(),
                                        .hasTurn = hasTurn,
                                        .wins = {},
                                        .clock = {}});
    }
    side().setResult(Wording::result(outcome), Wording::ending(outcome));
    showRule();
}

void RecordStatus::showRule()
{
    const GameRecord& record = model().record();
    if (!m_assumedRule && record.isRuleAssumed) {
        m_assumedRule = sideButton(&side());
        m_assumedRule->setObjectName("assumedRule");
        setButtonKind(m_assumedRule, ButtonKind::Quiet);
        auto* menu = new QMenu(m_assumedRule);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const Rule rule : allRules) {
                QAction* entry =
                    menu->addAction(Wording::rule(rule), this, [this, rule] { stateRule(rule); });
                if (rule == model().record().variant.rule)
                    menu->setActiveAction(entry);
            }
        });
        dropDownFrom(m_assumedRule, menu);
        m_strip.addButton(m_assumedRule);
    }
    if (!m_assumedRule)
        return;
    if (!record.isRuleAssumed && m_assumedRule->hasFocus())
        board().setFocus();
    m_assumedRule->setVisible(record.isRuleAssumed);
    m_assumedRule->setText(tr("Rule assumed: %1").arg(Wording::rule(record.variant.rule)));
    m_assumedRule->setToolTip(tr("The file states no rule. Confirm this one, or choose another."));
}

void RecordStatus::stateRule(Rule rule)
{
    // The games of a file share their rule. Reading it anew would lose edits, so with any, each game is told
    // by itself.
    if (RecordSource source = document().source();
        document().data().gameCount() > 1 && !document().isModified() && !source.path.isEmpty()) {
        source.variant.rule = rule;
        source.isRuleGiven = true;
        return tabs().reopen(source, false);
    }
    editor().change(tr("stating the rule"), [rule](GameRecord& record) {
        record.variant.rule = rule;
        record.isRuleAssumed = false;
    });
}

} // namespace wuzi
