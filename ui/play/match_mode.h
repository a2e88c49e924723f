#pragma once

#include "core/match/match.h"
#include "core/support/task.h"
#include "ui/play/play_feature.h"

class QLabel;

namespace wuzi {

/// A match of two programs on the window's board. Match decides what is played next, and the table plays it.
class MatchMode : public PlayFeature {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds pauseBetweenGames{1500};

    MatchMode(BoardPlace& owner, PlaySession& session);

    /// `setup` is that of the first game.
    void start(const GameSetup& setup, int games) { start(setup, games, {}); }
    /// Each of `openings` is played on from the end of its main line, with both colours.
    void start(const GameSetup& setup, int games, const Games& openings);
    /// Asks who is to play. With a `position`, every game starts from its end.
    void chooseMatch(const std::optional<GameRecord>& position = {});

    bool isRunning() const { return m_stage != Stage::None && m_stage != Stage::Ended; }
    /// Whether the game that is starting is one that the match goes on to by itself.
    bool isGoingOn() const { return m_stage == Stage::StartingGame && m_match && m_match->playedCount() > 0; }
    /// The score of the running match, as a sentence.
    QString standing() const;

private:
    enum class Stage { None, BetweenGames, StartingGame, Playing, Ended };

    void updateTexts() override { showScore(); }
    void chooseOpeningFile(const GameSetup& setup, int games);
    void startGameIfDue();
    /// Tells the score of a match that something other than its Stop button has ended.
    void breakOff(Stage next);
    void reportMatchOfLastRun();
    void enter(Stage stage);
    void showScore();

    Stage m_stage = Stage::None;
    GameSetup m_setup;
    std::optional<Match> m_match;
    std::optional<GameRecord> m_nextGame;
    MatchPlan::Finish m_finishGame;
    /// Leaves a finished game on the board for a moment.
    QTimer m_pause;
    QPushButton* m_stop = nullptr;
    QLabel* m_panel = nullptr;
    NoticeHandle m_brokenOff{messages()};
    Task<ReadResult> m_reading;
};

} // namespace wuzi
