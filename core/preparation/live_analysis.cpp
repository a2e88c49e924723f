#include "core/preparation/live_analysis.h"

#include "core/record/move_text.h"
#include "core/study/position_key.h"

namespace wuzi {
namespace {

constexpr int rememberedReports = 10'000;
constexpr std::chrono::seconds longestUntold{1};

bool isProvenReport(const SearchReport& report)
{
    return !report.lines.empty() && report.lines.front().score.isProven();
}

} // namespace

LiveAnalysis::LiveAnalysis(QObject* parent)
    : QObject(parent),
      m_analyst(std::make_shared<OwnAnalyst>(AnalysisSettings{AnalysisSettings::threads().usual})),
      m_known(rememberedReports)
{
    m_untold.setInterval(longestUntold);
    connect(&m_untold, &QTimer::timeout, this, &LiveAnalysis::passOn);
}

void LiveAnalysis::setAnalyst(std::shared_ptr<Analyst> analyst)
{
    stop();
    m_known.clear();
    m_analyst = std::move(analyst);
}

void LiveAnalysis::analyse(const AnalystQuestion& question)
{
    if (question == m_question)
        return;
    passOn();
    m_question = question;
    const SearchReport* known = m_known.object(cacheKey());
    m_report = known ? *known : SearchReport();
    m_isSearching = true;

    m_searching.start(
        [this, analyst = m_analyst, question](const TaskRun& run) {
            const std::stop_token stop = run.stop();
            const auto tell = [&](const SearchReport& report) { run.post([this, report] { take(report); }); };
            SearchReport last =
                stop.stop_requested() ? SearchReport() : analyst->search(question, stop, tell);
            return std::pair(std::move(last), analyst->failure());
        },
        [this](const std::pair<SearchReport, QString>& ending) {
            m_isSearching = false;
            take(ending.first);
            passOn();
            if (!ending.second.isEmpty())
                emit failed(ending.second);
        });
    emit updated();
}

void LiveAnalysis::stop()
{
    passOn();
    m_searching.cancel();
    m_question.lineCount = 0;
    m_isSearching = false;
    m_report = {};
}

QString LiveAnalysis::sourceName(const SourcesById& sources) const
{
    return sourceNameOf(sources, analystName(), m_analyst->identity());
}

Discovery LiveAnalysis::soFar(const SourcesById& sources) const
{
    Discovery found = discoveryOf(m_question, m_report, *m_analyst);
    if (found.moves.empty() && !m_report.lines.empty() && !m_report.lines.front().moves.empty())
        found.moves.push_back(findingOf(m_report.lines.front(), 0, position().variant().rule, analystName()));
    const QString source = sourceName(sources);
    for (Finding& move : found.moves) {
        if (!move.isProof())
            move.engine = source;
    }
    return found;
}

void LiveAnalysis::take(const SearchReport& report)
{
    if (std::pair(isProvenReport(report), report.depth) >=
        std::pair(isProvenReport(m_report), m_report.depth)) {
        m_report = report;
        m_known.insert(cacheKey(), new SearchReport(report));
        if (!m_untold.isActive())
            m_untold.start();
    }
    emit updated();
}

void LiveAnalysis::passOn()
{
    if (!m_untold.isActive())
        return;
    m_untold.stop();
    emit found(discoveryOf(m_question, m_report, *m_analyst));
}

QString LiveAnalysis::cacheKey() const
{
    const std::vector<Move> excluded(m_question.excluded.begin(), m_question.excluded.end());
    return positionKey(m_question.position) + QString::number(m_question.lineCount) + toQString(excluded);
}

} // namespace wuzi
