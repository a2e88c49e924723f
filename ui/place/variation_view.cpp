#include "ui/place/variation_view.h"

#include "ui/board/record_marks.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/place/widgets/tree_layout.h"

#include <QWheelEvent>

namespace wuzi {

VariationView::VariationView(const WindowParts& parts, UndoActions& undo) : Feature(parts), m_undo(undo)
{
    QMenu* menu = addMenu(menus().view, QT_TR_NOOP("&Variations"));
    m_isStudying =
        addAction(menu, QT_TR_NOOP("Show the &tree and comments"), {{"Ctrl+T"}}, [this] { showRecord(); });
    m_isStudying->setCheckable(true);
    m_showsNextMoves =
        addSetting(menu, QT_TR_NOOP("With them, show next &moves on the board"), "view/nextMoves", true);
    connect(m_showsNextMoves, &QAction::triggered, this, &VariationView::showRecord);
    const auto addStep = [&](const char* text, const char* key, int step) {
        const auto target = [this, step] {
            return neighbouringVariation(model().record().tree, model().currentNode(), step);
        };
        enableWhile(addAction(menu, text, {QKeySequence(key)}, [this, target] { model().goTo(target()); }),
                    [target] { return target() != NodeId::None; });
    };
    addStep(QT_TR_NOOP("&Previous variation"), "Alt+Left", -1);
    addStep(QT_TR_NOOP("&Next variation"), "Alt+Right", 1);
    m_goToTransposition =
        addAction(menu, QT_TR_NOOP("Go to the &same position elsewhere"), {{"Ctrl+J"}}, [this] {
            if (const auto moves = transposedMoves(); !moves.empty())
                model().goTo(model().record().tree.parent(moves.front().node));
        });
    addAction(menus().edit, QT_TR_NOOP("C&omment on this move"), {{"Ctrl+K"}}, [this] {
        m_isStudying->setChecked(true);
        showRecord();
        side().raisePanel(m_panel);
        m_panel->focusComment();
    });
    connect(&model(), &GameModel::gameStarted, this, &VariationView::followNewRecord);
    connect(&model(), &GameModel::changed, this, &VariationView::showRecord);
    board().installEventFilter(this);
}

bool VariationView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel || !m_isStudying->isChecked())
        return false;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle += static_cast<const QWheelEvent&>(*event).angleDelta().y();
    for (; m_wheelAngle >= notch; m_wheelAngle -= notch)
        model().goTo(model().record().tree.parent(model().currentNode()));
    for (; m_wheelAngle <= -notch; m_wheelAngle += notch)
        model().goTo(model().nextNode());
    return true;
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
    const bool isStudy = model().mode() == GameModel::Mode::Study;
    m_isStudying->setChecked(isStudy);
    m_index = {};
    m_indexing.cancel();
    if (!isStudy)
        return;
    m_indexing.start([record = model().record()](
                         const Progress& goesOn) { return PositionIndex(record, [&] { return goesOn(0); }); },
                     [this](PositionIndex index) {
                         m_index = std::move(index);
                         showRecord();
                     });
}

void VariationView::showRecord()
{
    const GameRecord& record = model().record();
    const std::vector<Continuation> transposed = transposedMoves();
    m_goToTransposition->setEnabled(!transposed.empty());
    BoardMarks marks = RecordMarks::annotations(record, model().currentNode());
    if (m_isStudying->isChecked() && m_showsNextMoves->isChecked())
        marks = RecordMarks::transposed(transposed) + RecordMarks::nextMoves(record, model().currentNode()) +
                marks;
    board().setMarks(this, marks);
    showPanel();
}

void VariationView::showPanel()
{
    const bool hasContent =
        m_isStudying->isChecked() || model().record().tree.firstChild(NodeId::Root) != NodeId::None;
    if (!m_panel && hasContent) {
        m_panel = new MovesPanel(model(), &side());
        connect(m_panel, &MovesPanel::commentEdited, this, &VariationView::setComment);
        side().showPanel(m_panel, tr("Moves"));
    }
    side().setRoomy(m_isStudying->isChecked());
    if (m_panel)
        m_panel->setStudying(m_isStudying->isChecked());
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
    m_undo.perform(edit);
}

std::vector<Continuation> VariationView::transposedMoves() const
{
    return m_index.continuations(model().record(), model().position(), model().currentNode());
}

} // namespace wuzi
