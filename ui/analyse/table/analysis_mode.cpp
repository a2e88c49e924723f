#include "ui/analyse/table/analysis_mode.h"

#include "core/client/engine_player.h"
#include "core/preparation/fifth_moves.h"
#include "core/preparation/finding_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/analysts.h"
#include "ui/analyse/record/variation_view.h"
#include "ui/place/engine_log.h"
#include "ui/place/engine_menu.h"

namespace wuzi {
namespace {

QString pointList(const std::vector<Point>& points)
{
    return StudyWording::line(std::vector<Move>(points.begin(), points.end()));
}

} // namespace

AnalysisMode::AnalysisMode(BoardPlace& owner, Tabs& tabs, VariationView& variations)
    : AnalyseFeature(owner, tabs), m_variations(variations)
{
    const auto toggle = [this] {
        switchTo(!m_isOn);
        place().say(m_isOn ? tr("Analysis is on.") : tr("Analysis is off."));
    };
    bind(Command::Analyse, {.run = toggle, .isChecked = [this] { return m_isOn; }});
    bindEngineCommands();
    bindFocusCommands();

    connect(&m_analyser, &LiveAnalysis::updated, this, &AnalysisMode::updated);
    connect(&m_analyser, &LiveAnalysis::found, &database(), &DatabaseService::keep);
    connect(&m_analyser, &LiveAnalysis::failed, this, [this](const QString& reason) {
        messages().showNotice(tr("%1 has stopped analysing. %2").arg(m_engineName, reason));
        switchTo(false);
    });
    connect(&model(), &GameModel::changed, this, &AnalysisMode::follow);
    connect(&shell(), &Shell::settingChanged, this, &AnalysisMode::follow);
    // The cores are the game's while it is played.
    connect(&owner, &Place::left, &m_analyser, &LiveAnalysis::stop);
    connect(&owner, &Place::entered, this, &AnalysisMode::follow);
}

std::vector<Finding> AnalysisMode::findings() const
{
    std::vector<Finding> found;
    if (!m_isOn || m_analyser.position() != model().position())
        return found;
    const SearchReport& report = m_analyser.report();
    for (const ScoredLine& line : report.lines)
        found.push_back(
            findingOf(line, report.depth, model().record().variant.rule, m_analyser.analystName()));
    return found;
}

QString AnalysisMode::remark() const
{
    QStringList lines;
    if (m_focus.isOnFifthMoves && m_analyser.report().depth > 0)
        lines << FindingWording::fifthMoves(findings());
    if (!m_focus.only.empty())
        lines << tr("Searching only: %1").arg(pointList(m_focus.only));
    if (!m_focus.unwanted.empty())
        lines << tr("Not searching: %1").arg(pointList(m_focus.unwanted));
    return lines.join(u'\n');
}

void AnalysisMode::setLineCount(int count)
{
    settings().setValue(countSetting().key, count);
    follow();
}

void AnalysisMode::switchTo(bool isOn)
{
    m_isOn = isOn;
    if (isOn) {
        m_variations.raise();
    } else {
        // The engine's memory, or its process, is given back.
        m_analyser.setAnalyst(std::make_shared<OwnAnalyst>(AnalysisSettings()));
        m_made.reset();
        m_focus = {};
    }
    follow();
    shell().refresh();
}

void AnalysisMode::chooseEngine(const QString& name)
{
    m_engineName = name;
    switchTo(true);
}

std::shared_ptr<Analyst> AnalysisMode::makeAnalyst()
{
    return wuzi::makeAnalyst(place(), m_engineName);
}

void AnalysisMode::bindEngineCommands()
{
    bind(Command::AnalystMenu, {});
    // By way of a command, since from Play the game has to come here first.
    listEngines(*shell().menu(Command::AnalystMenu), settings(),
                [this](const QString& name) { shell().run(Command::StartAnalyst, name); });
    bind(Command::StartAnalyst, {.runWith = [this](const QString& name) { chooseEngine(name); }});
    const auto stop = [this] {
        m_engineName.clear();
        switchTo(false);
    };
    bind(Command::StopAnalyst, {stop, [this] { return !m_engineName.isEmpty(); }});
}

void AnalysisMode::bindFocusCommands()
{
    const auto findFifthMoves = [this] {
        m_focus.isOnFifthMoves = true;
        switchTo(true);
    };
    bind(Command::FifthMoves, {.run = findFifthMoves,
                               .isPossible = [this] { return awaitsFifthMove(model().position()); },
                               .buttonText = [] { return tr("5th moves"); }});
    const auto isOpen = [this] { return !model().position().outcome().isOver(); };
    bind(Command::OnlyMove, {[this] { togglePoint(m_focus.only, m_focus.unwanted); }, isOpen});
    bind(Command::SkipMove, {[this] { togglePoint(m_focus.unwanted, m_focus.only); }, isOpen});
    const auto searchAll = [this] {
        m_focus = {};
        follow();
    };
    bind(Command::AllMoves,
         {searchAll, [this] { return !m_focus.only.empty() || !m_focus.unwanted.empty(); }});
}

void AnalysisMode::togglePoint(std::vector<Point>& points, std::vector<Point>& others)
{
    const Point point = board().cursorPoint();
    if (const auto refusal = model().position().check(point))
        return place().object(Wording::refusal(*refusal, point, model().position()));
    std::erase(others, point);
    const bool wasThere = std::erase(points, point) > 0;
    if (!wasThere)
        points.push_back(point);
    switchTo(true);
    place().say(remark().isEmpty() ? tr("Every move is searched.") : remark().replace(u'\n', " · "));
}

void AnalysisMode::follow()
{
    const Position& position = model().position();
    if (m_focus.position != position)
        m_focus = {position};
    showFocus();
    if (m_isOn && place().isInFront()) {
        if (const std::pair wanted(m_engineName, AnalysisSettings::of(settings())); m_made != wanted) {
            m_analyser.setAnalyst(makeAnalyst());
            m_made = wanted;
        }
        AnalystQuestion question{.position = position,
                                 .lineCount = std::max(lineCount(), static_cast<int>(m_focus.only.size())),
                                 .excluded = excludedPoints(position, m_focus.only, m_focus.unwanted)};
        if (m_focus.isOnFifthMoves && question.excluded.empty())
            question.excluded = repeatedOffers(position);
        m_analyser.analyse(question);
    }
    emit updated();
}

void AnalysisMode::showFocus()
{
    BoardMarks marks;
    for (const Point point : m_focus.only)
        marks << BoardMark{.point = point, .shape = BoardMark::Shape::Shade, .description = tr("searched")};
    for (const Point point : m_focus.unwanted)
        marks << BoardMark{
            .point = point, .shape = BoardMark::Shape::Cross, .description = tr("not searched")};
    board().setMarks(this, marks);
}

QString AnalysisMode::stateText() const
{
    if (!m_isOn)
        return tr("Analyse");
    const int depth = m_analyser.report().depth;
    return m_analyser.isSearching() ? tr("Depth %1…").arg(depth) : tr("Finished");
}

AnalysisSettings::Number AnalysisMode::countSetting() const
{
    return m_focus.isOnFifthMoves ? AnalysisSettings::fifthMoves : AnalysisSettings::lines;
}

} // namespace wuzi
