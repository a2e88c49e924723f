#include "ui/analyse/sheet/score_sheet_tool.h"

#include "core/game/game_info.h"
#include "core/game/opening_replay.h"
#include "core/game/opening_wording.h"
#include "core/study/stored_review.h"
#include "ui/analyse/sheet/score_sheet_dialog.h"
#include "ui/analyse/table/analysis_mode.h"
#include "ui/kit/widget_style.h"

#include <QMenu>
#include <QPointer>

namespace wuzi {

ScoreSheetTool::ScoreSheetTool(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis)
    : AnalyseFeature(owner, tabs), m_analysis(analysis)
{
    const auto isIdle = [this] { return !editor().isBusy() && !place().isAboutToChange(); };
    bind(Command::EditScoreSheet, {[this] { editSheet(); }, isIdle});
    bind(Command::AddGame,
         {[this] { addGame(); }, [this, isIdle] { return isIdle() && !place().isRefereed(); }});
    bind(Command::Prepare, {[this] { prepare(); }, isIdle});
    bind(Command::OpeningRuleMenu, {});
    bind(Command::SetOpeningRule,
         {.isPossible = isIdle, .runWith = [this](const QString& name) { stateProtocol(name); }});
    QMenu* menu = shell().menu(Command::OpeningRuleMenu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listProtocols(*menu); });
    // Later, since a menu hides before its choice is made.
    connect(
        menu, &QMenu::aboutToHide, this, [this] { m_preparesNext = false; }, Qt::QueuedConnection);
    const auto isOnMove = [this] { return model().record().tree.move(model().currentNode()).has_value(); };
    bind(Command::GoodMove, {[this] { cycleMark("!"); }, isOnMove});
    bind(Command::BadMove, {[this] { cycleMark("?"); }, isOnMove});
}

void ScoreSheetTool::editSheet()
{
    const NodeId end = model().lastNode();
    const std::optional<ScoreSheet> sheet = ScoreSheet::of(model().record(), end);
    if (!sheet)
        return place().object(tr("This line sets up stones after its start, or has a move out of turn, so a "
                                 "score sheet cannot hold it."));
    const auto made = static_cast<int>(model().record().movesTo(model().currentNode()).size());
    auto* dialog = new ScoreSheetDialog(model().record(), end, *sheet,
                                        made < std::ssize(sheet->entries) ? made : 0, board(), &window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, end, edited = model().record(), shared = model().shared()] {
                if (!dialog->hasChanges())
                    return;
                // The moves of one of my games are Play's, and the record may have changed since the dialog
                // opened.
                const bool needsCopy =
                    place().isRefereed() || model().shared() != shared || model().record() != edited;
                if (needsCopy)
                    openCopy(edited, end);
                // A copy numbers its nodes anew.
                const NodeId endOfLine = needsCopy ? model().currentNode() : end;
                NodeId shown = NodeId::Root;
                const qsizetype reviewed = reviewedMoveCount(model().record().tree);
                editor().change(tr("changing the score sheet"),
                                [&](GameRecord& record) { shown = dialog->applyTo(record, endOfLine); });
                model().goTo(shown);
                tellOfLostReview(reviewed);
            });
    openDialog(dialog);
}

void ScoreSheetTool::addGame()
{
    // A forfeit has no moves either, and is a game.
    const GameRecord& shown = model().record();
    if (document().gameCount() == 1 && shown.isBlank() && !shown.result().isOver() &&
        shown.playerName(Stone::Black).isEmpty() && shown.playerName(Stone::White).isEmpty())
        return editSheet();
    const GameRecord blank = nextGameOfEvent(model().record());
    auto* dialog = new ScoreSheetDialog(blank, NodeId::Root, {}, 0, board(), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, blank, file = QPointer(&document())] {
        if (!dialog->hasChanges())
            return;
        GameRecord game = blank;
        dialog->applyTo(game, NodeId::Root);
        if (file != &document())
            return tabs().openRecord(game, game.tree.endOfLine(NodeId::Root));
        const QList<int> order = document().order();
        const int slot = document().addGame(game);
        editor().arrange(tr("adding a game"), order + QList{slot}, slot);
        model().goTo(model().endOfGame());
        place().say(tr("It is game %L1 of this file, which is not saved yet.").arg(document().gameCount()));
    });
    openDialog(dialog);
}

void ScoreSheetTool::listProtocols(QMenu& menu)
{
    menu.clear();
    const std::optional<OpeningChoice> stated = GameInfo::statedOpeningOf(model().record());
    for (const Protocol protocol : allProtocols) {
        if (protocol == Protocol::Balanced)
            continue;
        const OpeningChoice choice{protocol};
        QAction* action = menu.addAction(OpeningWording::name(choice), &menu, [this, choice] {
            shell().run(Command::SetOpeningRule, choice.toString());
        });
        action->setCheckable(true);
        action->setChecked(stated == choice);
        const GameRecord& record = model().record();
        const bool mayBecomeRenju = isForRenju(protocol) && (record.isRuleAssumed || record.isBlank());
        action->setEnabled(
            fits(protocol, mayBecomeRenju ? Variant{Rule::Renju, record.variant.size} : record.variant));
        if (!action->isEnabled() && isForRenju(protocol))
            action->setText(tr("%1 (needs Renju, in Game details)").arg(action->text()));
    }
}

void ScoreSheetTool::stateProtocol(const QString& name)
{
    const OpeningChoice choice = OpeningChoice::parse(name).value_or(OpeningChoice());
    const qsizetype reviewed = reviewedMoveCount(model().record().tree);
    if (GameInfo::statedOpeningOf(model().record()) != choice) {
        if (place().isRefereed())
            openCopy(GameRecord(model().record()), model().currentNode());
        editor().change(tr("stating the opening rule"),
                        [&](GameRecord& record) { changeProtocol(record, choice.protocol); });
    }
    if (OpeningReplay::to(model().record(), model().lastNode()).isBroken())
        place().object(
            tr("%1 does not allow the first stones of this line.").arg(OpeningWording::name(choice)));
    else if (!tellOfLostReview(reviewed))
        place().say(OpeningWording::summary(choice));
    if (std::exchange(m_preparesNext, false) && choice != OpeningChoice())
        prepare();
}

bool ScoreSheetTool::tellOfLostReview(qsizetype reviewedBefore)
{
    const qsizetype lost = reviewedBefore - reviewedMoveCount(model().record().tree);
    if (lost > 0)
        place().object(
            tr("Moves that lost their review with this change: %L1. Undo brings it back.").arg(lost));
    return lost > 0;
}

void ScoreSheetTool::prepare()
{
    const Protocol protocol = GameInfo::statedOpeningOf(model().record()).value_or(OpeningChoice()).protocol;
    if (m_analysis.openingQuestion())
        return m_analysis.prepare();
    if (protocol != Protocol::Free && protocol != Protocol::Balanced)
        return place().object(
            tr("%1 has no step left in this position. Go back to one of the first stones that it allows.")
                .arg(OpeningWording::name({protocol})));
    m_preparesNext = true;
    place().say(tr("Choose the opening rule of this record."));
    shell().menu(Command::OpeningRuleMenu)->popup(side().mapToGlobal(QPoint()));
}

void ScoreSheetTool::cycleMark(const QString& mark)
{
    const NodeId node = model().currentNode();
    const QString before = ownMark(model().record().tree, node);
    QString after = before == mark ? mark + mark : mark;
    if (before == mark + mark)
        after.clear();
    editor().perform(RecordEdit::annotate(model().record(), node, tr("judging a move"),
                                          [&](GameRecord& record) { setOwnMark(record.tree, node, after); }));
    place().say(after.isEmpty() ? tr("The move has no mark.") : tr("The move is marked “%1”.").arg(after));
}

} // namespace wuzi
