#include "core/match/match_game.h"

#include "core/record/formats/sgf_values.h"
#include "core/text/wording.h"

namespace wuzi {

MatchGame::MatchGame(GameRecord start, Player& black, Player& white, Timing timing)
    : m_record(std::move(start)),
      m_node(m_record.tree.endOfLine(NodeId::Root)),
      m_position(m_record.positionAt(m_node)),
      m_black(black),
      m_white(white),
      m_timing(timing)
{
    // Only one request is ever open, so its number needs no check.
    for (const Player* player : {&black, &white}) {
        connect(player, &Player::beganThinking, this, [this] { m_thinking.start(); });
        connect(player, &Player::moveChosen, this, [this](quint64 /*number*/, Move move) { takeMove(move); });
        connect(player, &Player::resigned, this, [this] {
            end({Ending::Resignation, opponent(m_position.toMove())});
        });
        connect(
            player, &Player::forfeited, this,
            [this](quint64 /*number*/, Ending ending, const QString& reason) { forfeit(ending, reason); });
    }
}

void MatchGame::askNext()
{
    if (m_position.outcome().isOver()) {
        end(m_position.outcome());
        return;
    }
    m_thinking.start();
    (m_position.toMove() == Stone::Black ? m_black : m_white)
        .requestMove({.position = m_position,
                      .colour = m_position.toMove(),
                      .moves = m_record.movesTo(m_node),
                      .time = TurnTime{m_timing.perMove, m_timing.perMove}});
}

void MatchGame::takeMove(Move move)
{
    const std::chrono::milliseconds time(m_thinking.elapsed());
    if (time > m_timing.perMove + m_timing.tolerance) {
        forfeit(Ending::Time, tr("It took %1 ms for a move.").arg(time.count()));
        return;
    }
    // A foul is played, and loses by the rules.
    if (const auto refusal = m_position.check(move); refusal && refusal != Refusal::Forbidden) {
        forfeit(Ending::Forfeit,
                tr("It made an illegal move: %1").arg(Wording::refusal(*refusal, move, m_position)));
        return;
    }
    m_node = m_record.tree.addChild(m_node, m_position.toMove(), move);
    m_record.tree.setValue(m_node, moveTimeProperty, QString::number(time.count()));
    m_position.play(move);
    askNext();
}

void MatchGame::forfeit(Ending ending, const QString& reason)
{
    m_record.tree.setValue(NodeId::Root, "GC",
                           Wording::forfeit(m_record.playerName(m_position.toMove()), reason));
    end({ending, opponent(m_position.toMove())});
}

void MatchGame::end(const Outcome& outcome)
{
    m_black.disconnect(this);
    m_white.disconnect(this);
    m_record.setResult(outcome);
    emit ended(m_record);
}

} // namespace wuzi
