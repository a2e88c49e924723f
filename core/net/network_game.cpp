#include "core/net/network_game.h"

#include "core/game/game_info.h"
#include "core/net/invitation.h"
#include "core/net/meeting_wording.h"
#include "core/net/network_wording.h"
#include "core/net/reconcile.h"
#include "core/support/logs.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi::net {

NetworkGame::NetworkGame(GameModel& model, Table& table, const QDir& dataFolder, const Options& options)
    : m_model(model),
      m_table(table),
      m_options(options),
      m_mirror(model, table, options.findGame),
      m_favours([this](Favour favour, bool isOwnWish) {
          return afterFavour(*m_ticket.game, favour, roleOf(isOwnWish), {}).has_value();
      }),
      m_file(dataFolder)
{
    connect(&model, &GameModel::changed, this, &NetworkGame::followModel);
    connect(&model, &GameModel::gameAboutToBeReplaced, this, [this] {
        if (!m_mirror.isShowing() && !m_ticket.isLesson)
            putAside();
    });
    connect(&table, &Table::favourWanted, this, &NetworkGame::ask);
    connect(&m_favours, &Favours::requestChanged, this, &NetworkGame::changed);
    connect(&m_favours, &Favours::messageDue, this, &NetworkGame::send);
    connect(&m_favours, &Favours::granted, this, &NetworkGame::grant);
    connect(&m_favours, &Favours::news, this, &NetworkGame::news);
    connect(&table.clock(), &GameClock::ticked, this, &NetworkGame::dropSilentGuestAtFlag);
    connect(&m_timekeeper, &Timekeeper::stalled, this, [this] {
        if (m_connection)
            m_connection->resetSilence();
    });
    connect(&m_file, &TicketFile::failed, this,
            [this](const QString& cause) { emit news(NetworkWording::cannotSave(cause)); });
}

NetworkGame::~NetworkGame()
{
    disconnect();
    if (m_ticket.token.isEmpty() || (m_ticket.game && !isPlaying() && !isResultUntold()))
        leave();
    else if (m_state != State::Off)
        close(false);
}

QString NetworkGame::peerName() const
{
    const QString name = !m_ticket.game ? QString()
                         : isHost()     ? m_ticket.game->guestName
                                        : m_ticket.game->hostName;
    return name.isEmpty() ? PlayerChoice::remote().programName() : name;
}

const Meeting* NetworkGame::meeting() const
{
    return m_doorkeeper ? static_cast<const Meeting*>(m_doorkeeper) : m_dialler;
}

QString NetworkGame::obstacle() const
{
    return meeting() ? meeting()->obstacle() : QString();
}

bool NetworkGame::isPlaying() const
{
    return m_state != State::Off && m_ticket.game && !m_ticket.isLesson && !m_ticket.game->isOver();
}

bool NetworkGame::canWait() const
{
    return isPlaying() && !m_ticket.token.isEmpty() && m_ticket.game->setup.clock.isNone() &&
           !m_ticket.game->deeds.empty();
}

bool NetworkGame::isResultUntold() const
{
    return m_state != State::Off && m_ticket.game && m_ticket.game->isOver() && !m_ticket.isSettled &&
           !m_ticket.isLesson;
}

void NetworkGame::begin(Ticket ticket)
{
    putAside();
    m_ticket = std::move(ticket);
    m_ticket.name = plainLine(m_ticket.name, maxNameLength);
    if (!m_ticket.isOnline)
        m_ticket.server.clear();
    else if (m_ticket.server.isEmpty())
        m_ticket.server = surroundings().server;
    if (isHost()) {
        m_ticket.game->hostName = m_ticket.name;
        if (m_ticket.code.isEmpty() && !m_ticket.isOnline)
            m_ticket.code = newSecretDigits();
    }
    takeSeat();
}

void NetworkGame::beginOrResume(const Ticket& wanted)
{
    putAside();
    takeStoredSeat(wanted, m_file.take([&](const Ticket& each) { return each.answers(wanted); }));
}

void NetworkGame::beginOrResumeLater(const Ticket& wanted)
{
    putAside();
    m_file.takeLater([wanted](const Ticket& each) { return each.answers(wanted); },
                     [this, wanted](const std::optional<Ticket>& stored) { takeStoredSeat(wanted, stored); });
}

void NetworkGame::takeStoredSeat(const Ticket& wanted, const std::optional<Ticket>& stored)
{
    if (!stored)
        return begin(wanted);
    m_ticket = *stored;
    if (isHost() || !wanted.address.isEmpty())
        m_ticket.address = wanted.address;
    if (!wanted.server.isEmpty())
        m_ticket.server = wanted.server;
    m_ticket.player = wanted.player;
    takeSeat();
}

bool NetworkGame::resume()
{
    const GameInfo info = GameInfo::of(m_model.record());
    const auto isOfThisGame = [&](const Ticket& each) {
        if (!each.game || each.isSettled)
            return false;
        // A ticket of version 0.2 or earlier names no game.
        return each.gameId.isNull() ? each.game->start == info.start &&
                                          info.plan.setup.player(each.game->hostsFirstColour).isRemote() ==
                                              (each.role == Role::Guest)
                                    : each.gameId == m_model.shared()->id();
    };
    // Opening the game has not ended a lesson, and there is room for one friend only.
    if (m_ticket.isLesson && std::ranges::any_of(m_file.stored(), isOfThisGame))
        leave();
    const auto stored = m_file.take(isOfThisGame);
    if (stored) {
        m_ticket = *stored;
        takeSeat();
    }
    return stored.has_value();
}

void NetworkGame::takeSeat()
{
    if (!wormhole::Toolkit::instance())
        fail(MeetingWording::noToolkit());
    else if (m_ticket.isOnline && m_ticket.server.isEmpty())
        fail(MeetingWording::noServer());
    else if (isHost())
        openDoor();
    else
        startCalling();
}

void NetworkGame::openDoor()
{
    if (m_ticket.address.isEmpty())
        m_ticket.address = surroundings().listeningAddress;
    m_doorkeeper = new Doorkeeper(m_ticket, m_options.timing, this);
    followMeeting(*m_doorkeeper);
    connect(m_doorkeeper, &Doorkeeper::admitted, this, &NetworkGame::admitGuest);
    connect(m_doorkeeper, &Doorkeeper::numbered, this, [this](const QString& number) {
        if (m_ticket.code.isEmpty())
            m_ticket.code = number + u'-' + newSecretDigits();
        if (m_state == State::Calling)
            awaitGuest();
    });
    if (const QString error = m_doorkeeper->open(); !error.isEmpty())
        return fail(error);
    if (!m_ticket.isOnline)
        m_ticket.port = m_doorkeeper->port();
    if (m_ticket.isOnline && m_ticket.token.isEmpty())
        setState(State::Calling);
    else
        awaitGuest();
}

void NetworkGame::awaitGuest()
{
    const bool isInviting = m_ticket.token.isEmpty();
    if (isInviting && !m_ticket.isOnline)
        m_beacon = std::make_unique<Beacon>(m_ticket, surroundings().discoveryPort);
    setState(isInviting ? State::AwaitingGuest : State::Reconnecting);
    show();
    m_file.write(m_ticket);
}

void NetworkGame::startCalling()
{
    m_dialler = new Dialler(m_ticket, m_options.timing, surroundings(), this);
    followMeeting(*m_dialler);
    connect(m_dialler, &Dialler::admitted, this, &NetworkGame::attach);
    connect(m_dialler, &Dialler::codeRefused, this, &NetworkGame::codeRefused);
    connect(m_dialler, &Dialler::located, this, [this](const QString& address, quint16 port) {
        m_ticket.address = address;
        m_ticket.port = port;
    });
    // The host must not give the seat to a token that a kill could still take from the guest.
    connect(m_dialler, &Dialler::introduced, this, [this](const QString& token) {
        m_ticket.token = token;
        m_file.write(m_ticket, [this, dialler = m_dialler] {
            if (dialler && dialler == m_dialler)
                dialler->call();
        });
    });
    setState(m_ticket.game ? State::Reconnecting : State::Calling);
    if (m_ticket.game) {
        show();
        m_file.write(m_ticket);
    }
    m_dialler->call();
}

void NetworkGame::followMeeting(const Meeting& meeting) const
{
    connect(&meeting, &Meeting::obstacleChanged, this, &NetworkGame::changed);
    connect(&meeting, &Meeting::news, this, &NetworkGame::notice);
    connect(&meeting, &Meeting::failed, this, &NetworkGame::fail);
}

void NetworkGame::fail(const QString& reason)
{
    close(m_ticket.token.isEmpty());
    emit failed(reason);
}

void NetworkGame::show()
{
    if (m_ticket.isLesson)
        return;
    m_mirror.show(m_ticket);
    m_ticket.gameId = m_model.shared()->id();
}

void NetworkGame::leave()
{
    if (m_state == State::Off)
        return m_file.release(false);
    // The ticket goes, so nothing need wait for it to be written.
    for (const QList<Unsent> unsent = m_unsent; const Unsent& message : unsent)
        deliver(message);
    if (m_connection)
        m_connection->send("bye");
    close(true);
}

void NetworkGame::putAside()
{
    if (!canWait())
        return leave();
    // The game itself is exchanged at the next meeting.
    for (const QList<Unsent> unsent = m_unsent; const Unsent& message : unsent) {
        if (message.type == u"chat")
            deliver(message);
    }
    if (m_connection)
        m_connection->send("later");
    close(false);
}

QList<GameId> NetworkGame::gamesWithSeat()
{
    QList<GameId> ids;
    for (const Ticket& each : m_file.stored()) {
        if (each.game && !each.isSettled)
            ids << each.gameId;
    }
    return ids;
}

void NetworkGame::close(bool removesTicket)
{
    if (m_connection)
        std::exchange(m_connection, nullptr)->hangUp();
    if (m_doorkeeper)
        std::exchange(m_doorkeeper, nullptr)->close(removesTicket);
    if (m_dialler)
        std::exchange(m_dialler, nullptr)->close(removesTicket);
    m_beacon.reset();
    m_mirror.forget();
    m_file.release(removesTicket);
    setState(State::Off);
}

void NetworkGame::setState(State state)
{
    qCDebug(networkLog) << "state" << static_cast<int>(state) << (isHost() ? "as host" : "as guest");
    m_state = state;
    m_timekeeper.setWatching(state == State::Connected);
    m_favours.forget();
    m_granted.reset();
    m_isAgreed = false;
    m_hasPeerPutAside = m_hasPeerPutAside && state == State::Reconnecting;
    // A lesson leaves the game in play alone.
    m_table.setLink(m_ticket.isLesson ? Link()
                                      : Link{.isActive = state != State::Off,
                                             .isGuest = !isHost(),
                                             .isUp = state == State::Connected,
                                             .maxDelay = Timekeeper::maxDelay});
    emit changed();
}

void NetworkGame::admitGuest(Connection* connection, const QString& token, const QString& name)
{
    m_timekeeper.forgiveStall();
    if (m_ticket.token.isEmpty())
        m_ticket.game->guestName = name;
    m_ticket.token = token;
    m_beacon.reset();
    attach(connection);
    show();
    setState(State::Connected);
    publish();
    emit met();
}

void NetworkGame::attach(Connection* connection)
{
    // The guest may be back before the host has missed it.
    if (m_connection) {
        m_timekeeper.giveTimeBack(m_connection->silence());
        m_connection->hangUp();
        m_ticket.game->elapsed = m_table.clock().elapsed();
    }
    m_connection = connection;
    connection->setParent(this);
    connect(connection, &Connection::received, this, &NetworkGame::receive);
    connect(connection, &Connection::lost, this, &NetworkGame::noticeLoss);
}

void NetworkGame::noticeLoss()
{
    const Connection& lost = *std::exchange(m_connection, nullptr);
    if (!isHost())
        m_dialler->call();
    if (m_state != State::Connected)
        return;
    setState(State::Reconnecting);
    // The guest's move may have been on its way all that time.
    if (lost.silence() > meeting()->timing().ping)
        m_timekeeper.giveTimeBack(lost.silence());
    m_ticket.game->elapsed = m_table.clock().elapsed();
    m_file.write(m_ticket);
}

/// A cut that would be noticed only later must not lose the game on time.
void NetworkGame::dropSilentGuestAtFlag()
{
    if (isHost() && m_connection && m_connection->silence() > meeting()->timing().ping * 3 / 2 &&
        m_table.isThinking() && m_table.clock().isOutBy({}))
        m_connection->drop();
}

void NetworkGame::receive(const QString& type, const QJsonObject& message)
{
    m_timekeeper.forgiveStall();
    bool isInOrder = m_state == State::Connected;
    if (type == u"lesson") {
        isInOrder = takeLesson(SharedGame::fromJson(message));
    } else if (type == u"game" && !m_ticket.isLesson) {
        isInOrder = takeGame(SharedGame::fromJson(message));
    } else if (type == u"bye") {
        close(true);
        return emit peerLeft(NetworkWording::peerLeft(peerName()));
    } else if (isInOrder && type == u"later") {
        m_hasPeerPutAside = true;
    } else if (isInOrder && type == u"study") {
        emit studyReceived(message);
    } else if (isInOrder && type == u"ask" && !m_ticket.isLesson) {
        isInOrder = m_favours.takeRequest(message["favour"].toString());
    } else if (isInOrder && type == u"answer") {
        m_favours.takeAnswer(message["yes"].toBool(), peerName());
    } else if (isInOrder && type == u"chat") {
        emit chatted(NetworkWording::chat(peerName(), plainLine(message["text"].toString(), maxChatLength)));
    } else {
        isInOrder = false;
    }
    if (isInOrder)
        return;
    emit news(NetworkWording::brokeProtocol(peerName()));
    m_connection->drop();
}

bool NetworkGame::takeLesson(const std::optional<SharedGame>& names)
{
    if (!names || isHost() || (m_ticket.game && !m_ticket.isLesson))
        return false;
    m_file.release(true);
    m_ticket.isLesson = true;
    m_ticket.game = names;
    setState(State::Connected);
    emit met();
    return true;
}

bool NetworkGame::takeGame(const std::optional<SharedGame>& theirs)
{
    if (theirs && isHost())
        m_timekeeper.allowForDelay(*m_ticket.game, *theirs);
    const std::optional<SharedGame> own = m_ticket.game;
    const bool isFirst = m_state != State::Connected;
    if (!theirs || (!isHost() && !isFirst && !isFairToGuest(*own, *theirs, m_granted)))
        return false;
    const auto game =
        isHost() ? reconcileAtHost(*own, *theirs) : reconcileAtGuest(own.value_or(*theirs), *theirs);
    if (!game)
        return false;
    if (isFirst) {
        m_ticket.game = game;
        setState(State::Connected);
    }
    const bool isNews = !own || !game->agreesWith(*own);
    if (isNews || !isHost())
        adopt(*game);
    m_isAgreed = game->agreesWith(*theirs);
    const bool wasSettled = m_ticket.isSettled;
    m_ticket.isSettled = m_isAgreed && game->isOver();
    // The guest answers every copy, and the host only a change; so the talk comes to an end.
    if (isNews || !isHost())
        publish();
    else if (m_ticket.isSettled && !wasSettled)
        m_file.write(m_ticket);
    if (isFirst)
        emit met();
    return true;
}

void NetworkGame::adopt(const SharedGame& game)
{
    const bool isNews = !game.agreesWith(*m_ticket.game);
    if (game.revision != m_ticket.game->revision)
        m_granted.reset();
    m_ticket.game = game;
    m_ticket.isSettled = m_isAgreed = false;
    show();
    if (isHost()) {
        m_ticket.game->times = m_mirror.read(game).times;
        m_ticket.game->elapsed = m_table.clock().elapsed();
    }
    if (isNews)
        answer(false);
}

void NetworkGame::followModel()
{
    // An invitation is not on the board until the server has answered.
    if (m_mirror.isShowing() || !isPlaying() || m_state == State::Calling)
        return;
    const SharedGame game = m_mirror.read(*m_ticket.game);
    if (game.agreesWith(*m_ticket.game))
        return;
    m_ticket.game = game;
    m_isAgreed = false;
    publish();
    // To play on is to say no.
    answer(false);
}

void NetworkGame::publish()
{
    Q_ASSERT(m_ticket.game);
    m_file.write(m_ticket);
    send(m_ticket.isLesson ? "lesson" : "game", m_ticket.game->toJson());
}

/// Nothing leaves before what was saved earlier is on disk.
void NetworkGame::send(const QString& type, const QJsonObject& fields)
{
    m_unsent.append({type, fields, m_state == State::Connected ? m_connection : nullptr});
    m_file.afterWrites([this] { deliver(m_unsent.takeFirst()); });
}

void NetworkGame::deliver(const Unsent& message)
{
    if (message.connection && message.connection == m_connection)
        m_connection->send(message.type, message.fields);
}

void NetworkGame::ask(Favour favour)
{
    if (m_state == State::Connected)
        m_favours.ask(favour, peerName());
    else
        emit news(Wording::friendNotConnected());
}

void NetworkGame::grant(Favour favour, bool isOwnWish)
{
    if (!isHost()) {
        m_granted = favour;
    } else if (const auto game =
                   afterFavour(*m_ticket.game, favour, roleOf(isOwnWish), QDateTime::currentDateTime())) {
        adopt(*game);
        publish();
    }
}

void NetworkGame::say(const QString& text)
{
    const QString line = plainLine(text, maxChatLength);
    if (m_state != State::Connected)
        return emit news(Wording::friendNotConnected());
    if (line.isEmpty())
        return;
    send("chat", {{"text", line}});
    emit chatted(NetworkWording::chat(m_ticket.name.isEmpty() ? Wording::you() : m_ticket.name, line));
}

} // namespace wuzi::net
