#include "ui/analyse/variation_view.h"

#include "core/game/game_setup.h"
#include "ui/board/record_marks.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/place/widgets/tree_layout.h"

namespace wuzi {

VariationView::VariationView(AnalysePlace& owner) : AnalyseFeature(owner)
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
             showTree(true);
             side().raisePanel(m_panel);
             m_panel->focusComment();
         }});

    connect(&model(), &GameModel::gameStarted, this, &VariationView::followNewRecord);
    connect(&model(), &GameModel::changed, this, &VariationView::showRecord);
}

void VariationView::showTree(bool isShown)
{
    m_showsTree = isShown;
    showRecord();
}

void VariationView::updateTexts()
{
    if (m_panel) {
        m_panel->retranslate();
        side().showPanel(m_panel, tr("Moves"));
    }
    showRecord();
}

void VariationView::followNewRecord()
{
    // Someone who looks at a game of their own wants the review, and not a tree.
    m_showsTree = !GameSetup::startOf(model().record()).isValid();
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
}

void VariationView::showPanel()
{
    if (!m_panel && session().isOpenedRecord()) {
        m_panel = new MovesPanel(model(), &side());
        connect(m_panel, &MovesPanel::commentEdited, this, &VariationView::setComment);
        side().showPanel(m_panel, tr("Moves"));
    }
    if (m_panel)
        m_panel->setStudying(m_showsTree);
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
    history().perform(edit);
}

} // namespace wuzi
