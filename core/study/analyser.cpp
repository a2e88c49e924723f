#include "core/study/analyser.h"

#include "core/study/position_key.h"

namespace wuzi {
namespace {

constexpr std::size_t analysisTableBytes = std::size_t{64} << 20;
constexpr int rememberedReports = 10'000;

bool isProvenReport(const SearchReport& report)
{
    return !report.lines.empty() && report.lines.front().score.isProven();
}

} // namespace

Analyser::Analyser(QObject* parent)
    : QObject(parent), m_known(rememberedReports), m_thinker(analysisTableBytes)
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(longestSearch);
    connect(&m_deadline, &QTimer::timeout, this, [this] { m_thinker.hurry(); });
}

void Analyser::analyse(const Position& position, int lineCount)
{
    if (position == m_position && lineCount == m_lineCount)
        return;
    m_position = position;
    m_lineCount = lineCount;
    const SearchReport* known = m_known.object(cacheKey());
    m_report = known ? *known : SearchReport();
    m_isSearching = true;

    // One core is left to the window, and to a computer player.
    const SearchRequest request{.position = position,
                                .threads = std::max(1, QThread::idealThreadCount() - 1),
                                .lineCount = lineCount};
    m_thinker.run([this, request](const std::stop_token& stop,
                                  const auto& report) { return m_thinker.search(request, stop, report); },
                  [this](const SearchReport& report) {
                      m_isSearching = false;
                      m_deadline.stop();
                      take(report);
                  },
                  [this](const SearchReport& report) { take(report); });
    m_deadline.start();
    emit updated();
}

void Analyser::stop()
{
    m_thinker.cancel();
    m_deadline.stop();
    m_lineCount = 0;
    m_isSearching = false;
    m_report = {};
}

void Analyser::take(const SearchReport& report)
{
    if (report.elapsed.count() > 0)
        m_nodesPerSecond = report.nodes * 1000 / report.elapsed.count();
    if (std::pair(isProvenReport(report), report.depth) >=
        std::pair(isProvenReport(m_report), m_report.depth)) {
        m_report = report;
        m_known.insert(cacheKey(), new SearchReport(report));
    }
    emit updated();
}

QString Analyser::cacheKey() const
{
    return positionKey(m_position) + QString::number(m_lineCount);
}

} // namespace wuzi
