#include "core/game/computer_player.h"

#include "core/engine/advice.h"

namespace wuzi {
namespace {

static_assert(PlayerChoice::minLevel == minLevel && PlayerChoice::maxLevel == maxLevel);

/// The lower levels search too few nodes to fill more.
constexpr std::size_t smallTableBytes = std::size_t{4} << 20;

} // namespace

ComputerPlayer::ComputerPlayer(int level, Options options)
    : m_level(level),
      m_options(std::move(options)),
      m_random(m_options.seed),
      m_mover(level == maxLevel ? Search::defaultTableBytes : smallTableBytes)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerPlayer::answerIfReady);
}

void ComputerPlayer::requestMove(const PlayerRequest& request)
{
    SearchRequest search{.position = request.position, .level = m_level, .seed = m_random.generate64()};
    if (m_level == maxLevel) {
        search.limits.time = m_options.settings().thinkingTime;
        search.threads = QThread::idealThreadCount();
    }
    m_request = request.number;
    m_found.reset();
    m_pause.start(m_options.pace);
    m_mover.run([this, search](const std::stop_token& stop) { return m_mover.search(search, stop); },
                [this](const SearchReport& report) {
                    m_found = report;
                    answerIfReady();
                });
}

void ComputerPlayer::offerDraw(const PlayerRequest& request)
{
    m_drawJudge.run(
        [request](const std::stop_token& /*stop*/) {
            return seesNoChances(request.position, request.colour);
        },
        [this, number = request.number](bool accepts) { emit drawAnswered(number, accepts); });
}

void ComputerPlayer::moveNow()
{
    m_mover.hurry();
    m_pause.start(0);
}

void ComputerPlayer::cancel()
{
    m_mover.cancel();
    m_pause.stop();
    m_found.reset();
}

void ComputerPlayer::answerIfReady()
{
    if (!m_found || m_pause.isActive())
        return;
    const SearchReport report = *std::exchange(m_found, std::nullopt);
    if (report.lines.empty() || (report.lines.front().score.isLoss() && m_options.settings().resigns))
        emit resigned(m_request);
    else
        emit moveChosen(m_request, *report.bestMove());
}

PlayerFactory localPlayers(QSettings& settings, std::chrono::milliseconds pace)
{
    return [&settings, pace](const PlayerChoice& choice) -> std::unique_ptr<Player> {
        if (choice.isHuman())
            return std::make_unique<HumanPlayer>();
        return std::make_unique<ComputerPlayer>(
            choice.level,
            ComputerPlayer::Options{[&settings] { return ComputerSettings::remembered(settings); }, pace,
                                    QRandomGenerator::global()->generate()});
    };
}

} // namespace wuzi
