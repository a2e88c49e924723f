#include "ui/analyse/bench/overlay.h"

#include "ui/analyse/bench/workbench.h"
#include "ui/kit/buttons.h"

namespace wuzi {
namespace {

constexpr std::array layerCommands{Command::RecordOverlay, Command::EngineOverlay, Command::GamesOverlay};

} // namespace

Overlay::Overlay(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs),
      m_bench(bench),
      m_switch(new Segments({}, QStringList(layerCommands.size()), &owner))
{
    m_switch->setObjectName("overlay");
    bench.footer().insertWidget(0, m_switch);
    for (const Layer layer : {Layer::Record, Layer::Engine, Layer::Played}) {
        const auto run = [this, layer] {
            m_bench.raiseFull();
            choose(layer);
        };
        bind(layerCommands.at(static_cast<std::size_t>(layer)),
             {.run = run, .isChecked = [this, layer] { return shownLayer() == layer; }});
    }
    connect(m_switch, &Segments::chosen, this, [this](int index) { shell().run(layerCommands.at(index)); });
    for (int index = 0; index < std::ssize(layerCommands); ++index)
        connect(m_switch->button(index), &QAbstractButton::released, &owner, &Place::takeFocus);
    connect(&bench, &Workbench::changed, this, &Overlay::show);
    connect(&owner, &BoardPlace::documentChanged, this, [this] {
        if (m_layer == Layer::Engine && !m_isEngineRunning)
            choose(Layer::Record);
    });
    show();
}

void Overlay::setMarks(Layer layer, const BoardMarks& marks)
{
    m_marks.at(static_cast<std::size_t>(layer)) = marks;
    if (layer == shownLayer())
        show();
}

void Overlay::setImportedLabels(const BoardMarks& labels)
{
    m_importedLabels = labels;
    show();
}

void Overlay::choose(Layer layer)
{
    m_layer = layer;
    m_answer.clear();
    show();
}

void Overlay::followEngine(bool isRunning)
{
    if (std::exchange(m_isEngineRunning, isRunning) == isRunning)
        return;
    if (isRunning)
        choose(Layer::Engine);
    else
        show();
}

void Overlay::showAnswer(const QObject* tool, const BoardMarks& marks)
{
    if (marks.isEmpty() && tool != m_tool)
        return;
    m_tool = tool;
    m_answer = marks;
    show();
}

void Overlay::updateTexts()
{
    const QStringList texts{tr("Branches", "the board shows the record’s next moves"),
                            tr("Engine", "whose marks the board shows"),
                            tr("Games", "whose marks the board shows")};
    for (int index = 0; index < texts.size(); ++index) {
        m_switch->button(index)->setText(texts[index]);
        m_switch->button(index)->setAccessibleDescription(tr("What the board shows"));
        m_switch->button(index)->setToolTip(
            shell().action(layerCommands.at(index))->shortcut().toString(QKeySequence::NativeText));
    }
}

Overlay::Layer Overlay::shownLayer() const
{
    // Another panel in front has marks of its own, which go with the record's.
    const bool isChosen = m_bench.isFull() || (m_layer == Layer::Engine && m_isEngineRunning);
    return m_bench.isInFront() && isChosen ? m_layer : Layer::Record;
}

void Overlay::show()
{
    const bool showsAnswer = !m_answer.isEmpty() && m_bench.isInFront();
    BoardMarks marks = showsAnswer ? m_answer : m_marks.at(static_cast<std::size_t>(shownLayer()));
    if (!showsAnswer && shownLayer() == Layer::Record && m_bench.isFull() && m_bench.isInFront()) {
        for (const BoardMark& label : std::as_const(m_importedLabels)) {
            marks.removeIf([&](const BoardMark& mark) {
                return mark.point == label.point && mark.shape == BoardMark::Shape::Dot;
            });
            if (std::ranges::count(marks, label.point, &BoardMark::point) == 0)
                marks << label;
        }
    }
    board().setMarks(this, marks);
    m_switch->setVisible(m_bench.isFull() && m_bench.isInFront());
    m_switch->setCurrent(showsAnswer ? -1 : static_cast<int>(shownLayer()));
}

} // namespace wuzi
