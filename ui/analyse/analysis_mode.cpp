#include "ui/analyse/analysis_mode.h"

#include "core/study/study_wording.h"
#include "core/study/win_chance.h"
#include "ui/analyse/widgets/analysis_panel.h"

namespace wuzi {
namespace {

constexpr const char* lineCountKey = "study/lines";
constexpr int usualLineCount = 3;

} // namespace

AnalysisMode::AnalysisMode(AnalysePlace& owner, LinePreview& preview)
    : AnalyseFeature(owner), m_preview(preview)
{
    bind(Command::Analyse, {.run = [this] { switchTo(!m_isOn); }, .isChecked = [this] { return m_isOn; }});
    connect(&m_analyser, &Analyser::updated, this, &AnalysisMode::showAnalysis);
    connect(&model(), &GameModel::changed, this, &AnalysisMode::follow);
    // The cores are the game's while it is played.
    connect(&owner, &Place::left, &m_analyser, &Analyser::stop);
    connect(&owner, &Place::entered, this, &AnalysisMode::follow);
}

void AnalysisMode::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    if (m_isOn) {
        side().showPanel(m_panel, tr("Analysis"));
        showAnalysis();
    }
}

void AnalysisMode::switchTo(bool isOn)
{
    m_isOn = isOn;
    if (!m_panel) {
        m_panel = new AnalysisPanel(settings().value(lineCountKey, usualLineCount).toInt(), &side());
        m_preview.serve(m_panel->lines());
        connect(m_panel, &AnalysisPanel::lineCountChanged, this, [this](int count) {
            settings().setValue(lineCountKey, count);
            follow();
        });
    }
    if (isOn) {
        side().showPanel(m_panel, tr("Analysis"));
        side().raisePanel(m_panel);
        follow();
    } else {
        m_analyser.stop();
        board().setMarks(this, {});
        side().hidePanel(m_panel);
        board().setFocus();
    }
    place().say(isOn ? tr("Analysis is on.") : tr("Analysis is off."));
}

void AnalysisMode::follow()
{
    if (!m_isOn || !place().isInFront())
        return;
    m_analyser.analyse(model().position(), m_panel->lineCount());
    // The node can change while the position does not.
    showAnalysis();
}

void AnalysisMode::showAnalysis()
{
    m_panel->showAnalysis(m_analyser, model().currentNode());
    board().setMarks(this, candidateMarks());
}

BoardMarks AnalysisMode::candidateMarks() const
{
    const Position& position = m_analyser.position();
    BoardMarks marks;
    for (const auto& [score, moves] : m_analyser.report().lines) {
        if (moves.front().isPass())
            continue;
        BoardMark mark{.point = moves.front().point(), .isAccented = marks.isEmpty()};
        if (score.isProven()) {
            mark.shape = BoardMark::Shape::Proof;
            mark.text =
                (score.isWin() ? tr("W%1", "a win in so many moves") : tr("L%1", "a loss in so many moves"))
                    .arg(winnersMoves(score.plies()));
            mark.description = StudyWording::proven(score, position.toMove());
        } else {
            mark.shape = BoardMark::Shape::Estimate;
            mark.text = StudyWording::percent(winChance(score, position.variant().rule));
        }
        marks << mark;
    }
    return marks;
}

} // namespace wuzi
