#pragma once

#include "core/game/shared_record.h"
#include "core/net/shared_game.h"
#include "core/support/slot_file.h"
#include "core/support/task.h"
#include "core/support/worker.h"

#include <QDir>
#include <QHostAddress>
#include <QUrl>

namespace wuzi::net {

inline constexpr quint16 defaultPort = 45515;

/// All that one end needs to take its seat, and to take it again after a kill. It is kept apart from the
/// record, so that a record holds no secret and can make no program connect.
struct Ticket {
    static constexpr int formatVersion = 2;
    static constexpr qsizetype maxCodeLength = 32;

    Role role = Role::Host;
    /// Where the host listens, or empty for everywhere; where the guest calls, or empty for the game nearby.
    QString address{};
    quint16 port = defaultPort;
    QString code{};
    QString name{};
    /// Who plays at this end.
    PlayerChoice player{};
    /// The secret that the code has given both ends. Once the guest has come with it, the host admits no
    /// other.
    QString token{};
    /// A guest has none before the host's first answer.
    std::optional<SharedGame> game{};
    /// Whether both ends are known to have seen the end of the game.
    bool isSettled = false;
    /// This end's record of the game, in My games.
    GameId gameId{};
    /// Whether the two meet at a server. The code is then a number, a hyphen and six digits.
    bool isOnline = false;
    /// Empty for the usual one, until the seat is taken.
    QUrl server{};
    /// The two only go through records together, and `game` gives no more than their names. It is not stored.
    bool isLesson = false;

    /// The guest takes the side whose player is remote.
    static Ticket forHost(const GameSetup& setup, const QDateTime& now);
    /// `place` is HOST or HOST:PORT, with an IPv6 address in brackets. Empty if it is neither.
    static std::optional<Ticket> forGuest(const QString& place);
    /// Case, spaces, hyphens and full-width forms do not matter.
    static QString normalCode(const QString& typed);

    /// "HOST:PORT".
    QString place() const;
    /// Null if the host's address is not an IP address.
    QHostAddress listeningAddress() const;
    /// Whether `wanted` asks for this seat again.
    bool answers(const Ticket& wanted) const;

    static std::optional<Ticket> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;
};

/// One ticket's file, locked against other running copies, and written on another thread.
class TicketFile : public QObject {
    Q_OBJECT

public:
    explicit TicketFile(const QDir& dataFolder);

    /// Takes the newest stored ticket that `isWanted` and that no running copy holds. It blocks, so the
    /// window uses it only at start-up.
    std::optional<Ticket> take(const std::function<bool(const Ticket&)>& isWanted);
    /// Does what take() does on the writing thread. release() cancels it.
    void takeLater(const std::function<bool(const Ticket&)>& isWanted,
                   const std::function<void(const std::optional<Ticket>&)>& then);
    /// Those that take() could find. It blocks too, and leaves the ticket that is held alone.
    QList<Ticket> stored();
    /// Calls `then` afterwards, also if the writing failed.
    void write(const Ticket& ticket, const std::function<void()>& then = {});
    /// Calls `then` after those of all earlier writes.
    void afterWrites(const std::function<void()>& then);
    /// The next write() begins a new file.
    void release(bool removesFile);

signals:
    /// Once when writing starts to fail.
    void failed(const QString& cause);

private:
    std::optional<Ticket> lockNewest(const std::function<bool(const Ticket&)>& isWanted);

    QString m_folder;
    /// Only the writing thread touches the slot while it has work.
    SlotFile m_slot{m_folder};
    bool m_isFailing = false;
    Worker m_writer;
    Task<std::optional<Ticket>> m_search{&m_writer};
};

} // namespace wuzi::net
