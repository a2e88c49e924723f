#include "ui/analyse/record/variation_view.h"

#include "core/document/position_lookup.h"
#include "core/game/game_info.h"
#include "core/game/game_setup.h"
#include "ui/board/record_marks.h"
#include "ui/kit/widget_style.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/place/widgets/tree_layout.h"

#include <QBoxLayout>

namespace wuzi {

VariationView::VariationView(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    bind(Command::ShowTree,
         {.run = [this] { showTree(!m_showsTree); }, .isChecked = [this] { return m_showsTree; }});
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
             raise();
             m_panel->focusComment();
         }});

    connect(&model(), &GameModel::gameStarted, this, &VariationView::followNewRecord);
    connect(&model(), &GameModel::changed, this, &VariationView::showRecord);
    connect(&owner, &Place::entered, this, &VariationView::showRecord);
}

void VariationView::raise()
{
    showTree(true);
    if (m_page)
        side().raisePanel(m_page);
}

void VariationView::surround(QWidget* above, QWidget* below)
{
    auto* column = static_cast<QBoxLayout*>(m_page->widget()->layout());
    column->insertWidget(0, above);
    column->addWidget(below);
    // Tab goes by the order of the children.
    above->stackUnder(m_panel);
    side().putTabsInOrder();
    m_surroundings = {above, below};
    showPanel();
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

void VariationView::showTree(bool isShown)
{
    m_showsTree = isShown;
    document().setShowsTree(isShown);
    showRecord();
}

void VariationView::updateTexts()
{
    if (m_panel) {
        m_panel->retranslate();
        side().showPanel(m_page, tr("Moves"));
    }
    showRecord();
}

void VariationView::followNewRecord()
{
    // Someone who looks at a game of their own wants the review, and not a tree.
    m_showsTree = document().showsTree().value_or(!GameInfo::of(model().record()).start.isValid());
    m_index = {};
    // Before any other, so that its tab is the first.
    showPanel();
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
    if (m_showsTree && shell().isOn(Command::ShowNextMoves))
        marks = RecordMarks::transposed(m_transposed) +
                RecordMarks::nextMoves(record, model().currentNode()) + marks;
    board().setMarks(this, marks);
    showPanel();
    emit shown();
}

void VariationView::showPanel()
{
    if (!m_panel && (place().isInFront() || !document().isSpare())) {
        m_page = new QScrollArea(&side());
        QBoxLayout* column = scrollingColumn(*m_page);
        m_panel = new MovesPanel(model(), m_page->widget());
        column->addWidget(m_panel, 1);
        connect(m_panel, &MovesPanel::commentEdited, this, &VariationView::setComment);
        side().showPanel(m_page, tr("Moves"));
    }
    if (!m_panel)
        return;
    constexpr int leastLinesOfTree = 7;
    m_panel->setStudying(m_showsTree);
    m_panel->setMinimumHeight(m_showsTree ? leastLinesOfTree * m_panel->fontMetrics().height() : 0);
    for (QWidget* part : std::as_const(m_surroundings))
        part->setVisible(m_showsTree);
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
