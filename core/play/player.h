#pragma once

#include "core/rules/opening.h"
#include "core/text/time_control.h"

#include <QObject>

namespace wuzi {

/// Something that one player asks for and the other must allow, when they sit at two machines.
enum class Favour : std::uint8_t { Undo, Draw, Rematch };

/// How things stand with the other machine in a network game.
struct Link {
    /// Whether this end holds its seat, connected or not.
    bool isActive = false;
    /// The host deals balanced openings and calls the flags.
    bool isGuest = false;
    /// Nobody moves, and no clock runs, unless it is.
    bool isUp = false;
    /// The other end's move may be on its way for so long after its flag has fallen here.
    std::chrono::milliseconds maxDelay{};
};

struct PlayerRequest {
    /// Comes back with the answer, so that a stale answer can be dropped.
    quint64 number = 0;
    Position position{};
    /// The colour of the player who is asked.
    Stone colour = Stone::Black;
    /// Until it is over, the answer is an act and not a move.
    Opening opening{};
    /// Those that led to the position, after any set-up stones.
    std::vector<Move> moves{};
    /// Empty without a clock.
    std::optional<TurnTime> time{};
};

/// Whoever can hold a turn. Requests return at once, and answers arrive as signals.
class Player : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Replaces any earlier request.
    virtual void requestMove(const PlayerRequest& request) = 0;
    virtual void offerDraw(const PlayerRequest& request) = 0;
    /// A person is to move in this position, so a program may use the time until cancel().
    virtual void awaitPerson(const Position& /*position*/) {}
    /// Asks for the best answer so far.
    virtual void moveNow() {}
    /// No answer is wanted any more.
    virtual void cancel() {}
    /// What the user entered at this machine. Returns whether this player takes its moves from there.
    virtual bool takeInput(Move /*move*/) { return false; }

    /// The game waits for a player who is not.
    virtual bool isPresent() const { return true; }
    /// Whether it keeps a copy of the game. Nothing is then paused, taken back or hurried on one side alone.
    virtual bool sharesGame() const { return false; }
    /// Whether it deals balanced openings and calls the flags, in the table's place.
    virtual bool isReferee() const { return false; }

signals:
    void moveChosen(quint64 number, wuzi::Move move);
    void actChosen(quint64 number, const wuzi::OpeningAct& act);
    /// From a player that first has to start a program: its time counts from here.
    void beganThinking(quint64 number);
    /// `ending` is Time or Forfeit.
    void forfeited(quint64 number, wuzi::Ending ending, const QString& reason);
    /// A line on the wire to or from that program.
    void logged(const QString& line, bool isSent);
    void resigned(quint64 number);
    void drawAnswered(quint64 number, bool isAccepted);
};

/// A person at this machine.
class HumanPlayer : public Player {
    Q_OBJECT

public:
    using Player::Player;

    void requestMove(const PlayerRequest& request) override { m_request = request.number; }
    /// Two people at one board have agreed before either presses the key.
    void offerDraw(const PlayerRequest& request) override;
    bool takeInput(Move move) override;

private:
    quint64 m_request = 0;
};

/// A person at another machine, whose turns core/net delivers.
class RemotePlayer : public Player {
    Q_OBJECT

public:
    /// `link` must outlive it.
    explicit RemotePlayer(const Link& link) : m_link(link) {}

    void requestMove(const PlayerRequest& request) override { m_request = request.number; }
    void offerDraw(const PlayerRequest& /*request*/) override { emit drawOffered(); }
    bool isPresent() const override { return m_link.isUp; }
    bool sharesGame() const override { return true; }
    bool isReferee() const override { return m_link.isGuest; }

    void deliver(Move move) { emit moveChosen(m_request, move); }
    void deliver(const OpeningAct& act) { emit actChosen(m_request, act); }

signals:
    void drawOffered();

private:
    const Link& m_link;
    quint64 m_request = 0;
};

} // namespace wuzi
