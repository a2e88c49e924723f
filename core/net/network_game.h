#pragma once

#include "core/net/dialler.h"
#include "core/net/discovery.h"
#include "core/net/doorkeeper.h"
#include "core/net/favours.h"
#include "core/net/model_mirror.h"
#include "core/net/timekeeper.h"

namespace wuzi::net {

/// One end of a game between two machines. Each end saves the game after every change, and only then sends
/// the whole of it; so after any cut, one exchange brings the two together again.
class NetworkGame : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Off, AwaitingGuest, Calling, Connected, Reconnecting };
    static constexpr qsizetype maxChatLength = 200;

    struct Options {
        Timing timing{};
        Surroundings surroundings{};
        ModelMirror::GameFinder findGame{};
    };

    NetworkGame(GameModel& model, Table& table, const QDir& dataFolder, const Options& options);
    ~NetworkGame() override;

    State state() const { return m_state; }
    const Ticket& ticket() const { return m_ticket; }
    const Surroundings& surroundings() const { return m_options.surroundings; }
    QString peerName() const;
    /// Why the two ends cannot meet at present, if that is known.
    QString obstacle() const;
    /// Whether the other end has put the game aside.
    bool hasPeerPutAside() const { return m_hasPeerPutAside; }
    /// Whether there is a game with the other end, and it is not over.
    bool isPlaying() const;
    /// Whether the game can be put aside: it has begun, and has no clock.
    bool canWait() const;
    /// Whether the game is over, and the other end has not yet shown that it knows how.
    bool isResultUntold() const;
    /// What the other end has asked for, and has had no answer to.
    std::optional<Favour> request() const { return m_favours.request(); }
    /// Whether the other end is known to have the game as it stands.
    bool isAgreed() const { return m_isAgreed && m_unsent.isEmpty(); }

    /// Hosts or joins anew. A host's ticket without a code is given one.
    void begin(Ticket ticket);
    /// Goes on with an unfinished game that is stored for that seat, or else begins anew.
    void beginOrResume(const Ticket& wanted);
    /// Does what beginOrResume() does, without waiting for the disk.
    void beginOrResumeLater(const Ticket& wanted);
    /// Takes the seat again in the game that the model holds; false if no ticket is stored for it.
    bool resume();
    /// For good; the other end is told.
    void leave();
    /// Keeps the seat for a later resume() if the game can wait, and else leaves.
    void putAside();
    /// The games of mine in which resume() would find a seat. It reads a few small files.
    QList<GameId> gamesWithSeat();

    void answer(bool isGranted) { m_favours.answer(isGranted); }
    void say(const QString& text);
    /// For a JointStudy. It is dropped while there is no connection.
    void sendStudy(const QJsonObject& fields) { send("study", fields); }

signals:
    /// The state, the obstacle or the request.
    void changed();
    /// Something that the user should hear of.
    void news(const QString& sentence);
    /// The state is Off again, for this reason.
    void failed(const QString& reason);
    /// Comes just before failed().
    void codeRefused();
    void peerLeft(const QString& sentence);
    /// A line of chat from either end, after the speaker's name.
    void chatted(const QString& line);
    /// The two ends have a new connection.
    void met();
    void studyReceived(const QJsonObject& message);
    /// A server's words, or a caller with another version. It should stay in view.
    void notice(const QString& sentence);

private:
    /// A message that waits for the disk. It is meant for one connection, and is dropped with that.
    struct Unsent {
        QString type;
        QJsonObject fields;
        QPointer<Connection> connection;
    };

    void takeStoredSeat(const Ticket& wanted, const std::optional<Ticket>& stored);
    void takeSeat();
    void openDoor();
    void startCalling();
    void followMeeting(const Meeting& meeting) const;
    void awaitGuest();
    void fail(const QString& reason);
    void show();
    void setState(State state);
    void close(bool removesTicket);
    void admitGuest(Connection* connection, const QString& token, const QString& name);
    void attach(Connection* connection);
    void noticeLoss();
    void dropSilentGuestAtFlag();
    void receive(const QString& type, const QJsonObject& message);
    bool takeGame(const std::optional<SharedGame>& theirs);
    bool takeLesson(const std::optional<SharedGame>& names);
    void ask(Favour favour);
    void grant(Favour favour, bool isOwnWish);
    void adopt(const SharedGame& game);
    void followModel();
    void publish();
    void send(const QString& type, const QJsonObject& fields);
    void deliver(const Unsent& message);
    const Meeting* meeting() const;
    Role roleOf(bool isThisEnd) const { return isThisEnd ? m_ticket.role : other(m_ticket.role); }
    bool isHost() const { return m_ticket.role == Role::Host; }

    GameModel& m_model;
    Table& m_table;
    Options m_options;
    ModelMirror m_mirror;
    Timekeeper m_timekeeper{m_model, m_table};
    Ticket m_ticket;
    State m_state = State::Off;
    QPointer<Doorkeeper> m_doorkeeper;
    QPointer<Dialler> m_dialler;
    std::unique_ptr<Beacon> m_beacon;
    QPointer<Connection> m_connection;
    Favours m_favours;
    /// At the guest: what the host is about to carry out.
    std::optional<Favour> m_granted;
    bool m_isAgreed = false;
    bool m_hasPeerPutAside = false;
    /// In order.
    QList<Unsent> m_unsent;
    TicketFile m_file;
};

} // namespace wuzi::net
