#include "core/play/computer_player.h"

#include "core/engine/advice.h"
#include "core/engine/opening/opening_judge.h"
#include "core/people/sparring.h"

#include <mutex>

namespace wuzi {
namespace {

static_assert(PlayerChoice::minLevel == gentleLevel && PlayerChoice::maxLevel == maxLevel);

/// The lower levels search too few nodes to fill more.
constexpr std::size_t smallTableBytes = std::size_t{4} << 20;

/// By level, for a step of an opening.
constexpr std::array<std::uint64_t, maxLevel> openingNodes{9'000,  9'000,   18'000,  30'000,
                                                           60'000, 150'000, 360'000, 900'000};

} // namespace

struct ComputerPlayer::Engine {
    explicit Engine(std::size_t tableBytes) : search(tableBytes) {}

    /// New work waits here until the cancelled work has stopped.
    std::mutex turn;
    Search search;
};

ComputerPlayer::Options ComputerPlayer::Options::from(QSettings& settings, std::chrono::milliseconds pace)
{
    return {[&settings] { return ComputerSettings::remembered(settings); }, pace,
            QRandomGenerator::global()->generate()};
}

ComputerPlayer::ComputerPlayer(int level, Options options)
    : m_level(level),
      m_options(std::move(options)),
      m_random(m_options.seed),
      m_engine(std::make_shared<Engine>(level == maxLevel ? Search::defaultTableBytes : smallTableBytes))
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerPlayer::answerIfReady);
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, [this] { m_judgingStep.hurry(); });
}

void ComputerPlayer::requestMove(const PlayerRequest& request)
{
    cancel();
    m_pause.start(request.time ? std::min(m_options.pace, request.time->aim / 2) : m_options.pace);
    if (!request.opening.isOver()) {
        judgeStep(request);
        return;
    }
    SearchRequest search{.position = request.position, .level = m_level, .seed = m_random.generate64()};
    search.level = Sparring::levelForMove(m_level, m_options.tenths, search.seed);
    if (m_level == maxLevel) {
        search.limits.time = m_options.settings().thinkingTime;
        search.threads = m_options.threads;
    }
    if (request.time) {
        search.limits.time = request.time->aim;
        // The other levels must spend their nodes, to play alike on any clock.
        if (m_level == maxLevel)
            search.limits.longestTime = request.time->longest;
    }
    think(search, [this, number = request.number](const SearchReport& report) {
        m_answer = [this, number, report] {
            if (report.lines.empty() || (report.lines.front().score.isLoss() && m_options.settings().resigns))
                emit resigned(number);
            else
                emit moveChosen(number, *report.bestMove());
        };
        answerIfReady();
    });
}

/// What it finds stays in the table, for whichever move comes. One thread leaves the machine to the person.
void ComputerPlayer::awaitPerson(const Position& position)
{
    if (m_level != maxLevel || !m_options.settings().ponders || position.board().stoneCount() == 0)
        return;
    think({.position = position, .limits = {.time = longestPonder}, .seed = m_options.seed},
          [](const SearchReport& /*report*/) {});
}

void ComputerPlayer::think(const SearchRequest& request, const std::function<void(SearchReport)>& done)
{
    m_moving.start(
        [engine = m_engine, request](const std::stop_token& stop) {
            const std::scoped_lock turn(engine->turn);
            return engine->search.runUntil(stop, request);
        },
        done);
}

void ComputerPlayer::judgeStep(const PlayerRequest& request)
{
    const OpeningEffort effort{openingNodes[std::max(m_level, minLevel) - minLevel], m_random.generate64()};
    // A turn can be several steps, or ten offers.
    if (request.time)
        m_deadline.start(request.time->aim /
                         (request.opening.step().kind == OpeningStep::Kind::Offer ? 4 : 2));
    m_judgingStep.start(
        [engine = m_engine, request, effort](const std::stop_token& stop) {
            const std::scoped_lock turn(engine->turn);
            return judgeOpening(request.position, request.opening, engine->search, effort, stop);
        },
        [this, number = request.number](const OpeningAct& act) {
            m_answer = [this, number, act] { emit actChosen(number, act); };
            answerIfReady();
        });
}

void ComputerPlayer::offerDraw(const PlayerRequest& request)
{
    m_judgingDraw.start(
        [request](const std::stop_token& /*stop*/) {
            return seesNoChances(request.position, request.colour);
        },
        [this, number = request.number](bool accepts) { emit drawAnswered(number, accepts); });
}

void ComputerPlayer::moveNow()
{
    m_moving.hurry();
    m_judgingStep.hurry();
    m_pause.start(0);
}

void ComputerPlayer::cancel()
{
    m_moving.cancel();
    m_judgingStep.cancel();
    m_pause.stop();
    m_deadline.stop();
    m_answer = {};
}

void ComputerPlayer::answerIfReady()
{
    if (m_answer && !m_pause.isActive())
        std::exchange(m_answer, {})();
}

PlayerFactory localPlayers(QSettings& settings, std::chrono::milliseconds pace)
{
    return [&settings, pace](const PlayerChoice& choice) -> std::unique_ptr<Player> {
        if (choice.isHuman())
            return std::make_unique<HumanPlayer>();
        ComputerPlayer::Options options = ComputerPlayer::Options::from(settings, pace);
        options.tenths = choice.tenths.value_or(0);
        return std::make_unique<ComputerPlayer>(choice.level, options);
    };
}

} // namespace wuzi
