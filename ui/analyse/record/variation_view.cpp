#include "ui/analyse/record/variation_view.h"

#include "core/document/position_lookup.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/board/record_marks.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/place/widgets/tree_layout.h"

namespace wuzi {

VariationView::VariationView(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay)
    : AnalyseFeature(owner, tabs), m_bench(bench), m_overlay(overlay)
{
    connect(&shell(), &Shell::settingChanged, this, &VariationView::showRecord);
    for (const auto& [command, step] :
         {std::pair{Command::PreviousVariation, -1}, {Command::NextVariation, 1}}) {
        const auto target = [this, by = step] {
            return neighbouringVariation(model().record().tree, model().currentNode(), by);
        };
        bind(command,
             {[this, target] { model().goTo(target()); }, [target] { return target() != NodeId::None; }});
    }
    bind(Command::Transposition,
         {[this] { model().goTo(model().record().tree.parent(m_transposed.front().node)); },
          [this] { return !m_transposed.empty(); }});
    bind(Command::Comment, {[this] {
             m_bench.raiseFull();
             m_panel->focusComment();
         }});

    // These name nodes, which mean nothing in another record.
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] {
        m_indexing.cancel();
        m_index = {};
        m_transposed.clear();
        m_shownMarks.first = NodeId::None;
    });
    connect(&model(), &GameModel::gameStarted, this, &VariationView::followNewRecord);
    connect(&model(), &GameModel::changed, this, &VariationView::showRecord);
    connect(&bench, &Workbench::changed, this, &VariationView::showRecord);
}

std::vector<Continuation> VariationView::nextMoves() const
{
    std::vector<Continuation> moves = continuationsOf(model().record(), model().currentNode());
    moves.insert(moves.end(), m_transposed.begin(), m_transposed.end());
    return moves;
}

NodeId VariationView::find(const Position& position, const std::vector<Move>& moves) const
{
    const GameTree& tree = model().record().tree;
    NodeId node = NodeId::Root;
    for (std::size_t index = 0; index < moves.size() && node != NodeId::None; ++index)
        node = tree.findChild(node, index % 2 == 0 ? Stone::Black : Stone::White, moves[index]);
    return node != NodeId::None ? node : findInLibrary(model().record(), m_index, position);
}

void VariationView::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    showRecord();
}

void VariationView::followNewRecord()
{
    m_indexing.start([record = model().record()](
                         const Progress& goesOn) { return PositionIndex(record, [&] { return goesOn(0); }); },
                     [this](PositionIndex index) {
                         m_index = std::move(index);
                         showRecord();
                         shell().refresh();
                     });
}

void VariationView::showRecord()
{
    const GameRecord& record = model().record();
    m_transposed = m_index.continuations(record, model().position(), model().currentNode());
    BoardMarks marks = RecordMarks::annotations(record, model().currentNode());
    if (m_bench.isFull() && shell().isOn(Command::ShowNextMoves))
        marks = RecordMarks::transposed(m_transposed) +
                RecordMarks::nextMoves(record, model().currentNode()) + marks;
    m_overlay.setMarks(Overlay::Layer::Record, marks);
    revealNewMarks();
    showPanel();
    emit shown();
}

/// Someone who has just marked a point must see it, whatever the board was showing.
void VariationView::revealNewMarks()
{
    const NodeId node = model().currentNode();
    Properties marks = model().record().tree.properties(node);
    marks.removeIf([](const Property& each) {
        return !QByteArrayList{"LB", "TR", "SQ", "CR", "MA"}.contains(each.name);
    });
    for (const Continuation& next : continuationsOf(model().record(), node)) {
        if (!next.label.isEmpty())
            marks << Property{"LB", {next.label}};
    }
    const auto [shownNode, shownMarks] = std::exchange(m_shownMarks, {node, marks});
    if (shownNode == node && shownMarks != marks)
        m_overlay.choose(Overlay::Layer::Record);
}

void VariationView::showPanel()
{
    if (!m_panel && m_bench.exists()) {
        m_panel = new MovesPanel(model(), &side());
        connect(m_panel, &MovesPanel::commentEdited, this, &VariationView::setComment);
        m_bench.setRecord(m_panel);
    }
    if (m_panel)
        m_panel->setStudying(m_bench.isFull());
}

void VariationView::setComment(const QString& text)
{
    const NodeId node = model().currentNode();
    if (text == model().record().tree.value(node, "C"))
        return;
    RecordEdit edit =
        RecordEdit::annotate(model().record(), node, tr("writing a comment"),
                             [&](GameRecord& record) { record.tree.setValue(node, "C", text); });
    edit.isContinuous = true;
    editor().perform(edit);
}

} // namespace wuzi
