#include "core/preparation/outside_analyst.h"

#include "core/client/engine_report.h"
#include "core/engine/win_chance.h"
#include "core/rules/mirrors.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace wuzi {
namespace {

// The protocol knows no search without an end, so each look at a position is twice as long as the last.
constexpr std::chrono::milliseconds firstLook{250};
constexpr std::chrono::hours longestLook{24};
constexpr std::chrono::milliseconds timeBetweenReports{250};
constexpr std::chrono::seconds analystTolerance{3};

/// The score that winChance() turns into `chance`.
Score scoreOfChance(double chance, Rule rule)
{
    int low = -Score::maxEstimate;
    int high = Score::maxEstimate;
    const double wanted =
        std::clamp(chance, winChance(Score::estimate(low), rule), winChance(Score::estimate(high), rule));
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (winChance(Score::estimate(middle), rule) < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return Score::estimate(low);
}

} // namespace

/// What the application's thread passes to the one that waits in search().
struct OutsideAnalyst::Exchange {
    struct News {
        SearchReport report{};
        bool isLast = false;
        QString failure{};
    };

    void put(const News& latest)
    {
        const std::scoped_lock lock(mutex);
        news = latest;
        hasNews.notify_one();
    }

    /// Empty after a stop.
    std::optional<News> take(const std::stop_token& stop)
    {
        std::unique_lock lock(mutex);
        hasNews.wait(lock, stop, [this] { return news.has_value(); });
        return std::exchange(news, std::nullopt);
    }

    std::mutex mutex;
    std::condition_variable_any hasNews;
    std::optional<News> news;
};

class OutsideAnalyst::Dialogue : public QObject {
public:
    Dialogue(const QString& path, const AnalysisSettings& settings, const EngineOptions& options)
        : QObject(QCoreApplication::instance()),
          m_client(path,
                   {.tolerance = analystTolerance,
                    .memory = static_cast<qint64>(settings.tableBytes),
                    .threads = settings.threadCount,
                    .asksForChances = true},
                   options)
    {
        m_nextReport.setSingleShot(true);
        m_nextReport.setInterval(timeBetweenReports);
        connect(&m_nextReport, &QTimer::timeout, this, &Dialogue::tell);
        connect(&m_client, &EngineClient::beganThinking, this,
                [this] { m_messages.beginSearch(m_question.position); });
        connect(&m_client, &EngineClient::versionHeard, this, [this](const QString& version) {
            const std::scoped_lock lock(m_identityMutex);
            m_identity = {version, m_client.name()};
        });
        connect(&m_client, &EngineClient::thought, this, &Dialogue::hear);
        connect(&m_client, &EngineClient::answered, this, &Dialogue::takeAnswer);
        connect(&m_client, &EngineClient::failed, this,
                [this](Ending /*ending*/, const QString& reason) { takeFailure(reason); });
    }

    const EngineClient& client() const { return m_client; }

    /// Any thread may ask.
    EngineIdentity identity() const
    {
        const std::scoped_lock lock(m_identityMutex);
        return m_identity;
    }

    void begin(const AnalystQuestion& question, std::shared_ptr<Exchange> exchange)
    {
        m_question = question;
        m_exchange = std::move(exchange);
        m_report = {};
        // A short look also shows whether the engine can list moves, and how it writes them.
        m_look = question.time && m_hasAnswered && !isTryingLists() ? *question.time : firstLook;
        m_look = std::min(m_look, question.time.value_or(m_look));
        m_sinceBeginning.start();
        ask();
    }

    void end()
    {
        m_client.cancel();
        m_nextReport.stop();
        m_exchange.reset();
    }

private:
    enum class Lists : std::uint8_t { Untried, Given, Unknown };

    bool wantsList() const { return m_question.lineCount > 1 || !m_question.excluded.empty(); }
    bool isTryingLists() const { return wantsList() && m_lists == Lists::Untried; }

    void ask()
    {
        EngineClient::Question question{
            .position = m_question.position, .time = {m_look, m_look}, .isForAnalysis = true};
        if (wantsList() && m_lists != Lists::Unknown)
            question.listing = {m_question.lineCount, m_question.excluded};
        m_client.ask(question);
    }

    void hear(const QString& message)
    {
        m_messages.hear(message);
        if (!m_nextReport.isActive())
            m_nextReport.start();
    }

    void takeAnswer(Move move)
    {
        if (m_question.position.check(move))
            return finish(EngineClient::tr("It suggests a move that is not allowed."));
        if (isTryingLists())
            m_lists = Lists::Given;
        m_hasAnswered = true;
        m_messages.endSearch(move);
        tell();

        const bool isSettled = !m_report.lines.empty() &&
                               std::ranges::all_of(m_report.lines, &Score::isProven, &ScoredLine::score);
        const bool wasWholeTime = m_question.time && m_look > firstLook;
        m_look = m_question.time ? *m_question.time - m_look : 2 * m_look;
        if (isSettled || wasWholeTime || m_look <= firstLook || m_look > longestLook)
            finish({});
        else
            ask();
    }

    void takeFailure(const QString& reason)
    {
        if (!isTryingLists())
            return finish(reason);
        m_lists = Lists::Unknown;
        ask();
    }

    void finish(const QString& failure)
    {
        m_exchange->put({m_report, true, failure});
        end();
    }

    void tell()
    {
        const SearchReport report = reportOfMessages();
        if (!m_exchange || report.lines.empty() || report.depth < m_report.depth)
            return;
        m_report = report;
        m_exchange->put({report});
    }

    SearchReport reportOfMessages() const
    {
        const Mirrors mirrors(m_question.position.board());
        std::vector<Move> taken(m_question.excluded.begin(), m_question.excluded.end());
        SearchReport report{.elapsed = std::chrono::milliseconds(m_sinceBeginning.elapsed())};
        for (const EngineCandidate& candidate : m_messages.candidates(m_question.lineCount)) {
            if (std::ranges::find(taken, candidate.line.front()) != taken.end())
                continue;
            const int depth = candidate.chance() ? std::max(1, candidate.depth) : 0;
            report.depth = report.lines.empty() ? depth : std::min(report.depth, depth);
            report.lines.push_back({scoreOf(candidate), candidate.line, depth});
            std::ranges::copy(mirrors.imagesOf(candidate.line.front()), std::back_inserter(taken));
        }
        return report;
    }

    Score scoreOf(const EngineCandidate& candidate) const
    {
        if (const auto five = candidate.five()) {
            const int plies = five->plies.value_or(unstatedPlies);
            return five->isOwn ? Score::winIn(plies) : Score::lossIn(plies);
        }
        // Another build of Wuzi counts in Wuzi's points.
        if (m_client.name() == u"Wuzi")
            return Score::estimate(
                std::clamp(candidate.evaluation.toInt(), -Score::maxEstimate, Score::maxEstimate));
        return scoreOfChance(candidate.chance().value_or(0.5), m_question.position.variant().rule);
    }

    EngineClient m_client;
    EngineMessages m_messages;
    Lists m_lists = Lists::Untried;
    bool m_hasAnswered = false;

    AnalystQuestion m_question;
    std::shared_ptr<Exchange> m_exchange;
    SearchReport m_report;
    std::chrono::milliseconds m_look{};
    QElapsedTimer m_sinceBeginning;
    QTimer m_nextReport;
    mutable std::mutex m_identityMutex;
    EngineIdentity m_identity;
};

OutsideAnalyst::OutsideAnalyst(const QString& name, const QString& path, const AnalysisSettings& settings,
                               const EngineOptions& options)
    : m_name(name.isEmpty() ? QFileInfo(path).fileName() : name),
      m_path(options == EngineOptions() ? QFileInfo(path).absoluteFilePath() : QString()),
      m_dialogue(new Dialogue(path, settings, options))
{
}

OutsideAnalyst::~OutsideAnalyst()
{
    m_dialogue->deleteLater();
}

EngineIdentity OutsideAnalyst::identity() const
{
    EngineIdentity known = m_dialogue->identity();
    known.path = m_path;
    return known;
}

SearchReport OutsideAnalyst::search(const AnalystQuestion& question, const std::stop_token& stop,
                                    const Search::Callback& onProgress)
{
    m_failure.clear();
    if (question.position.outcome().isOver() || stop.stop_requested())
        return {};
    const auto exchange = std::make_shared<Exchange>();
    QMetaObject::invokeMethod(
        m_dialogue, [dialogue = m_dialogue, question, exchange] { dialogue->begin(question, exchange); });
    SearchReport latest;
    for (auto news = exchange->take(stop); news; news = exchange->take(stop)) {
        latest = news->report;
        m_failure = news->failure;
        if (news->isLast)
            return latest;
        if (onProgress)
            onProgress(latest);
    }
    QMetaObject::invokeMethod(m_dialogue, [dialogue = m_dialogue] { dialogue->end(); });
    return latest;
}

const EngineClient& OutsideAnalyst::client() const
{
    return m_dialogue->client();
}

} // namespace wuzi
