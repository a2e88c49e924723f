#include "ui/analyse/engine_analysis.h"

#include "core/match/engine_player.h"
#include "core/match/engine_report.h"
#include "core/study/study_wording.h"
#include "ui/place/engine_log.h"
#include "ui/place/engine_menu.h"

#include <QBoxLayout>
#include <QLabel>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds firstEngineLook{250};
constexpr std::chrono::seconds longestEngineLook{32};

} // namespace

EngineAnalysis::EngineAnalysis(AnalysePlace& owner, LinePreview& preview)
    : AnalyseFeature(owner), m_preview(preview)
{
    bind(Command::AnalystMenu, {});
    // By way of a command, since from Play the game has to come here first.
    listEngines(*shell().menu(Command::AnalystMenu), settings(), [this](const QString& name) {
        m_name = name;
        shell().run(Command::StartAnalyst);
    });
    bind(Command::StartAnalyst, {[this] { start(); }, [this] { return !m_name.isEmpty(); }});
    bind(Command::StopAnalyst, {[this] { stop(); }, [this] { return m_analyst != nullptr; }});

    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] { m_analysed.reset(); });
    connect(&model(), &GameModel::changed, this, &EngineAnalysis::followPosition);
    connect(&owner, &Place::entered, this, &EngineAnalysis::followPosition);
    connect(&owner, &Place::left, this, [this] {
        m_analysed.reset();
        if (m_analyst)
            m_analyst->cancel();
    });
}

void EngineAnalysis::start()
{
    stop();
    m_analyst = std::make_unique<EngineClient>(KnownEngines(settings()).path(m_name),
                                               EngineAllowances{.tolerance = std::chrono::seconds{5}});
    connect(m_analyst.get(), &EngineClient::beganThinking, this, [this] { m_messages.clear(); });
    connect(m_analyst.get(), &EngineClient::logged, this, [this](const QString& line, bool isSent) {
        if (!isSent)
            m_messages << line;
        place().engineLog().add(m_name, line, isSent);
    });
    connect(m_analyst.get(), &EngineClient::answered, this, &EngineAnalysis::showAnswer);
    connect(m_analyst.get(), &EngineClient::failed, this, [this](Ending /*ending*/, const QString& reason) {
        stop();
        messages().showNotice(tr("%1 has stopped analysing. %2").arg(m_name, reason));
    });
    showPanel();
    side().raisePanel(m_panel);
    followPosition();
}

void EngineAnalysis::stop()
{
    EngineClient::retire(std::move(m_analyst));
    m_analysed.reset();
    board().setMarks(this, {});
    showPanel();
    shell().refresh();
}

void EngineAnalysis::followPosition()
{
    if (!m_analyst || m_analysed == model().position() || !place().isInFront())
        return;
    m_analysed = model().position();
    m_analyst->cancel();
    board().setMarks(this, {});
    m_lines->setLines({});
    m_verdict->setText(m_name);
    m_time = firstEngineLook;
    if (!model().position().outcome().isOver())
        ask();
}

void EngineAnalysis::ask()
{
    m_analyst->ask({*m_analysed, model().record().movesTo(model().currentNode()), {m_time, m_time}});
}

void EngineAnalysis::showAnswer(Move move)
{
    if (m_analysed->check(move)) {
        m_verdict->setText(
            tr("%1 suggests %2, which is not allowed.").arg(m_name, StudyWording::line({&move, 1})));
        return;
    }
    const EngineReport report = EngineReport::read(m_messages, *m_analysed, move);
    QStringList facts{m_name};
    if (!report.evaluation.isEmpty())
        facts << tr("score %1").arg(report.evaluation);
    if (!report.depth.isEmpty())
        facts << tr("depth %1").arg(report.depth);
    m_verdict->setText(facts.join(" · "));
    m_lines->setAccessibleDescription(m_verdict->text());
    m_lines->setLines({{StudyWording::line(report.line), model().currentNode(), report.line}});
    if (!move.isPass())
        board().setMarks(this, {{.point = move.point(),
                                 .shape = BoardMark::Shape::Estimate,
                                 .text = "★",
                                 .description = m_verdict->text()}});
    m_time *= 2;
    if (m_time <= longestEngineLook)
        ask();
}

void EngineAnalysis::showPanel()
{
    if (!m_analyst)
        return side().hidePanel(m_panel);
    if (!m_panel) {
        m_panel = new QWidget(&side());
        m_verdict = plainLabel(m_panel);
        m_lines = new LineList(m_panel);
        m_preview.serve(*m_lines);
        auto* layout = new QVBoxLayout(m_panel);
        layout->setContentsMargins(0, 8, 0, 0);
        layout->addWidget(m_verdict);
        layout->addWidget(m_lines);
        layout->addStretch();
    }
    m_lines->setAccessibleName(tr("The engine’s line"));
    side().showPanel(m_panel, tr("Engine"));
}

} // namespace wuzi
