#include "ui/analyse/table/analysis_mode.h"

#include "core/client/engine_player.h"
#include "core/rules/opening.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/analyse/analysts.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/place/engine_log.h"
#include "ui/place/engine_menu.h"

namespace wuzi {
namespace {

constexpr const char* enginesKey = "study/engines";

QString pointList(const std::vector<Point>& points)
{
    return StudyWording::line(std::vector<Move>(points.begin(), points.end()));
}

} // namespace

AnalysisMode::AnalysisMode(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay)
    : AnalyseFeature(owner, tabs), m_bench(bench), m_overlay(overlay)
{
    const auto toggle = [this] { switchTo(!m_isOn); };
    bind(Command::Analyse, {.run = toggle, .isChecked = [this] { return m_isOn; }});
    bindEngineCommands();
    bindFocusCommands();

    for (Seat& seat : m_seats) {
        connect(&seat.analyser, &LiveAnalysis::updated, this, &AnalysisMode::updated);
        connect(&seat.analyser, &LiveAnalysis::found, &database(), &DatabaseService::keep);
        connect(&seat.analyser, &LiveAnalysis::failed, this,
                [this, &seat](const QString& reason) { dropEngine(seat.analyser.analystName(), reason); });
    }
    connect(&model(), &GameModel::changed, this, &AnalysisMode::follow);
    connect(&shell(), &Shell::settingChanged, this, &AnalysisMode::follow);
    // The cores are the game's while it is played.
    connect(&owner, &Place::left, this, &AnalysisMode::stopSearching);
    connect(&owner, &Place::entered, this, &AnalysisMode::follow);
}

std::vector<const LiveAnalysis*> AnalysisMode::analysers() const
{
    std::vector<const LiveAnalysis*> found;
    for (const Seat& seat : m_seats) {
        if (seat.made && seat.analyser.position() == model().position())
            found.push_back(&seat.analyser);
    }
    return found;
}

std::optional<PreparationQuestion> AnalysisMode::openingQuestion() const
{
    const Position& position = model().position();
    if (position.board().stoneCount() > mostOpeningStones)
        return std::nullopt;
    return PreparationQuestion::at(position, OpeningReplay::to(model().record(), model().currentNode()));
}

bool AnalysisMode::followsOpening() const
{
    const bool isFocused = m_focus.isOnFifthMoves || !m_focus.only.empty() || !m_focus.unwanted.empty();
    return !isFocused && (!m_isOn || engines() == QStringList{QString()}) && openingQuestion();
}

void AnalysisMode::prepare()
{
    m_focus = {};
    setEngines({QString()});
    m_bench.raiseFull();
    switchTo(true);
}

QString AnalysisMode::remark() const
{
    QStringList lines;
    if (!m_focus.isOnFifthMoves && openingQuestion())
        lines << tr("These chances are for free play, without the opening rule");
    if (!m_focus.only.empty())
        lines << tr("Searching only: %1").arg(pointList(m_focus.only));
    if (!m_focus.unwanted.empty())
        lines << tr("Not searching: %1").arg(pointList(m_focus.unwanted));
    return lines.join(" · ");
}

void AnalysisMode::setLineCount(int count)
{
    settings().setValue(countSetting().key, count);
    follow();
}

void AnalysisMode::switchTo(bool isOn)
{
    if (std::exchange(m_isOn, isOn) != isOn)
        place().say(isOn ? tr("Analysis is on.") : tr("Analysis is off."));
    if (isOn && engines().size() > 1)
        m_bench.raiseFull();
    else if (isOn)
        m_bench.raise();
    else
        m_focus = {};
    if (!isOn)
        seatEngines();
    m_overlay.followEngine(isOn);
    follow();
    shell().refresh();
}

QStringList AnalysisMode::engines() const
{
    const QStringList known = KnownEngines(settings()).names();
    QStringList names = settings().value(enginesKey).toStringList();
    names.removeIf([&](const QString& name) { return !name.isEmpty() && !known.contains(name); });
    names.removeDuplicates();
    return names.isEmpty() ? QStringList{QString()} : names.mid(0, std::ssize(m_seats));
}

void AnalysisMode::toggleEngine(const QString& name)
{
    QStringList names = engines();
    if (!names.contains(name))
        names = {names.last(), name};
    else if (names.size() > 1)
        names.removeOne(name);
    setEngines(names);
    switchTo(true);
}

void AnalysisMode::setEngines(const QStringList& names)
{
    settings().setValue(enginesKey, names);
}

void AnalysisMode::stopSearching()
{
    for (Seat& seat : m_seats)
        seat.analyser.stop();
}

void AnalysisMode::dropEngine(const QString& name, const QString& reason)
{
    messages().showNotice(tr("%1 has stopped analysing. %2").arg(name, reason));
    if (engines().size() > 1 && engines().contains(name))
        toggleEngine(name);
    else
        switchTo(false);
}

/// The engines share the threads and the memory.
void AnalysisMode::seatEngines()
{
    const QStringList names = m_isOn ? engines() : QStringList();
    for (qsizetype index = 0; index < std::ssize(m_seats); ++index) {
        Seat& seat = m_seats.at(index);
        if (index >= names.size()) {
            // The engine's memory, or its process, is given back.
            if (std::exchange(seat.made, std::nullopt))
                seat.analyser.setAnalyst(std::make_shared<OwnAnalyst>(AnalysisSettings()));
            continue;
        }
        const std::pair wanted(
            names[index],
            AnalysisSettings::of(settings()).share(static_cast<int>(index), static_cast<int>(names.size())));
        if (std::exchange(seat.made, wanted) != wanted)
            seat.analyser.setAnalyst(wuzi::makeAnalyst(place(), wanted.first, wanted.second));
    }
}

std::shared_ptr<Analyst> AnalysisMode::makeAnalyst()
{
    return wuzi::makeAnalyst(place(), engines().first());
}

void AnalysisMode::bindEngineCommands()
{
    bind(Command::AnalystMenu, {});
    // By way of a command, since from Play the game has to come here first.
    listEngines(*shell().menu(Command::AnalystMenu), settings(),
                [this](const QString& name) { shell().run(Command::StartAnalyst, name); });
    bind(Command::StartAnalyst, {.runWith = [this](const QString& name) {
             setEngines({name});
             switchTo(true);
         }});
    const auto stop = [this] {
        switchTo(false);
        setEngines({QString()});
    };
    bind(Command::StopAnalyst, {stop, [this] { return engines() != QStringList{QString()}; }});
}

void AnalysisMode::bindFocusCommands()
{
    const auto findFifthMoves = [this] {
        m_focus.isOnFifthMoves = true;
        m_bench.raiseFull();
        switchTo(true);
    };
    bind(Command::FifthMoves,
         {.run = findFifthMoves, .isPossible = [this] { return awaitsFifthMove(model().position()); }});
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
    place().say(remark().isEmpty() ? tr("Every move is searched.") : remark());
}

void AnalysisMode::follow()
{
    const Position& position = model().position();
    if (m_focus.position != position)
        m_focus = {position};
    showFocus();
    if (followsOpening()) {
        stopSearching();
    } else if (m_isOn && place().isInFront()) {
        seatEngines();
        AnalystQuestion question{.position = position,
                                 .lineCount = std::max(lineCount(), static_cast<int>(m_focus.only.size())),
                                 .excluded = excludedPoints(position, m_focus.only, m_focus.unwanted)};
        if (m_focus.isOnFifthMoves && question.excluded.empty())
            question.excluded = repeatedOffers(position);
        for (Seat& seat : m_seats) {
            if (seat.made)
                seat.analyser.analyse(question);
        }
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

AnalysisSettings::Number AnalysisMode::countSetting() const
{
    return m_focus.isOnFifthMoves ? AnalysisSettings::fifthMoves : AnalysisSettings::lines;
}

} // namespace wuzi
