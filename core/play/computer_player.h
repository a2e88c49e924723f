#pragma once

#include "core/engine/search.h"
#include "core/play/computer_settings.h"
#include "core/play/table.h"
#include "core/support/task.h"

#include <QRandomGenerator>
#include <QTimer>

namespace wuzi {

/// The built-in engine at one level.
class ComputerPlayer : public Player {
    Q_OBJECT

public:
    struct Options {
        /// Asked before each move, so that a change counts at once.
        std::function<ComputerSettings()> settings = [] { return ComputerSettings(); };
        /// No move comes sooner: two stones that land together are hard to follow.
        std::chrono::milliseconds pace{};
        quint32 seed = 0;
        /// For the top level.
        int threads = QThread::idealThreadCount();
        /// So many moves in ten are played at the next level.
        int tenths = 0;

        /// With a seed of its own, so that games vary.
        static Options from(QSettings& settings, std::chrono::milliseconds pace);
    };

    ComputerPlayer(int level, Options options);

    void requestMove(const PlayerRequest& request) override;
    void offerDraw(const PlayerRequest& request) override;
    void awaitPerson(const Position& position) override;
    void moveNow() override;
    void cancel() override;

private:
    /// Shared with the work, which a player that is deleted does not wait for.
    struct Engine;

    void think(const SearchRequest& request, const std::function<void(SearchReport)>& done);
    void judgeStep(const PlayerRequest& request);
    void answerIfReady();

    int m_level;
    Options m_options;
    QRandomGenerator m_random;
    std::shared_ptr<Engine> m_engine;
    Task<SearchReport> m_moving;
    Task<OpeningAct> m_judgingStep;
    Task<bool> m_judgingDraw;
    QTimer m_pause;
    /// Hurries an opening step, whose many searches have no one limit.
    QTimer m_deadline;
    /// Gives the answer that has been found, once the pause is over.
    std::function<void()> m_answer;
};

/// Makes people and computers.
PlayerFactory localPlayers(QSettings& settings, std::chrono::milliseconds pace);

/// Slow enough to follow on a screen, and too quick to feel like waiting.
inline constexpr std::chrono::milliseconds watchablePace{400};

} // namespace wuzi
