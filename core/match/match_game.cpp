#include "core/match/match_game.h"

#include "core/game/game_info.h"
#include "core/record/formats/sgf_values.h"

#include <QElapsedTimer>

namespace wuzi {
namespace {

/// Lends a player to one table, and holds it to the time for a move.
class TimedPlayer : public Player {
public:
    /// Says whether the game ends here, in which case the player is not asked.
    using Umpire = std::function<bool(const Position& position)>;

    TimedPlayer(Player& lent, MatchGame::Timing timing, std::vector<std::chrono::milliseconds>& moveTimes,
                Umpire endsGame)
        : m_lent(lent), m_timing(timing), m_moveTimes(moveTimes), m_endsGame(std::move(endsGame))
    {
        connect(&lent, &Player::beganThinking, this, [this] { m_thinking.start(); });
        connect(&lent, &Player::moveChosen, this, &TimedPlayer::takeMove);
        connect(&lent, &Player::resigned, this, &Player::resigned);
        connect(&lent, &Player::forfeited, this, &Player::forfeited);
    }

    void requestMove(const PlayerRequest& request) override
    {
        if (m_endsGame(request.position))
            return;
        PlayerRequest timed = request;
        timed.time = TurnTime{m_timing.perMove, m_timing.perMove};
        m_thinking.start();
        m_lent.requestMove(timed);
    }

    void offerDraw(const PlayerRequest& request) override { emit drawAnswered(request.number, false); }

private:
    void takeMove(quint64 number, Move move)
    {
        const std::chrono::milliseconds time(m_thinking.elapsed());
        m_moveTimes.push_back(time);
        if (time > m_timing.perMove + m_timing.tolerance)
            emit forfeited(number, Ending::Time,
                           MatchGame::tr("It took %1 ms for a move.").arg(time.count()));
        else
            emit moveChosen(number, move);
    }

    Player& m_lent;
    MatchGame::Timing m_timing;
    std::vector<std::chrono::milliseconds>& m_moveTimes;
    Umpire m_endsGame;
    QElapsedTimer m_thinking;
};

} // namespace

MatchGame::MatchGame(GameRecord start, Player& black, Player& white, Timing ofBlack, Timing ofWhite)
    : m_start(std::move(start)),
      m_black(black),
      m_white(white),
      m_blacksTiming(ofBlack),
      m_whitesTiming(ofWhite)
{
    connect(&m_model, &GameModel::gameEnded, this, &MatchGame::end);
}

void MatchGame::begin(std::optional<int> drawAfter)
{
    const auto program = [this](Stone colour) {
        return PlayerChoice{PlayerChoice::Kind::Engine, 0, m_start.playerName(colour)};
    };
    GameRecord game = m_start;
    GameInfo{{{game.variant, program(Stone::Black), program(Stone::White)}}}.writeTo(game);
    m_model.startAtEnd(game);
    if (m_model.outcome().isOver())
        return end();
    const auto endsGame = [this, drawAfter](const Position& position) {
        const bool isDrawn = drawAfter && position.board().stoneCount() >= *drawAfter;
        // The table is still following the last move.
        if (isDrawn)
            QMetaObject::invokeMethod(this, &MatchGame::callOff, Qt::QueuedConnection);
        return isDrawn;
    };
    // Black is seated first.
    m_table.emplace(m_model, [this, endsGame, isBlack = true](const PlayerChoice& /*choice*/) mutable {
        return std::exchange(isBlack, false)
                   ? std::make_unique<TimedPlayer>(m_black, m_blacksTiming, m_moveTimes, endsGame)
                   : std::make_unique<TimedPlayer>(m_white, m_whitesTiming, m_moveTimes, endsGame);
    });
}

void MatchGame::callOff()
{
    const QString reason = tr("It was stopped at %1 stones.").arg(m_model.position().board().stoneCount());
    m_model.note(NodeId::Root, {{"GC", {reason}}});
    m_model.agreeDraw();
}

/// The record leaves the table without what seated the players there.
void MatchGame::end()
{
    GameRecord record = m_model.record();
    const QString reason = record.tree.value(NodeId::Root, "GC");
    record.tree.setProperties(NodeId::Root, m_start.tree.properties(NodeId::Root));
    record.tree.setValue(NodeId::Root, "GC", reason);
    record.tree.setValue(NodeId::Root, "RE", m_model.record().tree.value(NodeId::Root, "RE"));
    NodeId node = m_start.tree.endOfLine(NodeId::Root);
    for (const std::chrono::milliseconds time : m_moveTimes) {
        node = record.tree.firstChild(node);
        if (node != NodeId::None)
            record.tree.setValue(node, moveTimeProperty, QString::number(time.count()));
    }
    emit ended(record);
}

} // namespace wuzi
