#include "core/net/dialler.h"

#include "core/net/meeting_wording.h"
#include "core/wormhole/tcp_line.h"
#include <QNetworkProxy>

namespace wuzi::net {

using wormhole::SecureLine;

Dialler::Dialler(const Ticket& ticket, const Timing& timing, Surroundings surroundings, QObject* parent)
    : Meeting(ticket, timing, parent),
      m_surroundings(std::move(surroundings)),
      m_secret(ticket.token.isEmpty() ? Secret::Code : Secret::Token)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Dialler::dial);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &Dialler::takeLoss);
}

void Dialler::call()
{
    m_pause.start(m_patience ? timing().redial : std::chrono::milliseconds());
    if (!m_patience)
        m_patience = QDeadlineTimer(timing().patience);
}

void Dialler::close(bool isForGood)
{
    m_pause.stop();
    m_deadline.stop();
    Meeting::close(isForGood);
}

void Dialler::use(Secret secret)
{
    m_secret = secret;
    m_patience.reset();
}

void Dialler::dial()
{
    if (ticket().isOnline)
        return dialServer();
    if (ticket().address.isEmpty())
        return lookNearby();
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto* line = new wormhole::TcpLine(socket, wormhole::guestSide);
    socket->connectToHost(ticket().address, ticket().port);
    begin(line, [this, socket] { return MeetingWording::cannotReach(ticket(), *socket); });
}

/// The code is not tried on several games, since it would count as a wrong one at all the others.
void Dialler::lookNearby()
{
    if (!m_finder)
        m_finder = std::make_unique<Finder>(m_surroundings.neighbours(), m_surroundings.discoveryPort);
    const QList<Sighting> games = m_finder->sightings();
    if (games.isEmpty() && !m_patience->hasExpired())
        return call();
    m_finder.reset();
    if (games.size() != 1)
        return emit failed(MeetingWording::notOneNearby(games));
    const Ticket host = Ticket::forGuest(games.first().place).value();
    emit located(host.address, host.port);
    m_patience.reset();
    call();
}

void Dialler::dialServer()
{
    wormhole::Switchboard* board = switchboard(m_secret);
    if (!board) {
        board = openSwitchboard(m_secret, ticket().token);
        connect(&board->mailbox(), &wormhole::Mailbox::opened, this, [this, secret = m_secret] {
            if (secret != m_secret)
                return;
            m_patience.reset();
            call();
        });
    }
    if (board->mailbox().isOpen() && !m_attempt)
        begin(board->call(), [this] { return MeetingWording::nobodyWaits(ticket()); });
}

void Dialler::begin(wormhole::Line* line, const std::function<QString()>& causeOfLoss)
{
    m_attempt = new SecureLine(line, this);
    m_causeOfLoss = causeOfLoss;
    // A server keeps the call for a host who is away, so there is no need to repeat it.
    if (!ticket().isOnline || !ticket().game)
        m_deadline.start(ticket().isOnline ? timing().patience : timing().silence);
    connect(m_attempt, &SecureLine::offered, this, [this] {
        m_deadline.start(timing().silence);
        m_hasProvedCode = m_hasProvedCode || m_secret == Secret::Code;
        m_attempt->prove({{"name", ticket().name}});
    });
    connect(m_attempt, &SecureLine::proved, this, &Dialler::takeProof);
    connect(m_attempt, &SecureLine::refused, this, &Dialler::takeRefusal);
    connect(m_attempt, &SecureLine::lost, this, &Dialler::takeLoss);
    const bool hasToken = m_secret == Secret::Token;
    m_attempt->offer(hasToken ? ticket().token : ticket().code,
                     {{"version", protocolVersion}, {"hasToken", hasToken}});
}

SecureLine* Dialler::endAttempt()
{
    m_deadline.stop();
    m_attempt->disconnect(this);
    return std::exchange(m_attempt, nullptr);
}

void Dialler::takeProof(const QJsonObject& greeting)
{
    SecureLine* line = endAttempt();
    setObstacle({});
    if (m_secret == Secret::Token) {
        closeSwitchboard(Secret::Code, true);
        return emit admitted(new Connection(line, timing(), this));
    }
    line->hangUp();
    if (greeting["isTaken"].toBool())
        return giveUpCall(MeetingWording::seatTaken());
    closeSwitchboard(Secret::Token, false);
    use(Secret::Token);
    emit introduced(tokenOf(*line));
}

void Dialler::takeRefusal(const QJsonObject& refusal)
{
    endAttempt()->hangUp();
    const QString reason = refusal["reason"].toString();
    // The host has begun another game, perhaps with the same code.
    if (m_secret == Secret::Token && !m_hasProvedCode &&
        (reason == u"vacant" || (reason == u"token" && !ticket().game))) {
        use(Secret::Code);
        return call();
    }
    if (reason == u"code" && !ticket().game)
        emit codeRefused();
    giveUpCall(MeetingWording::refusal(reason, refusal["version"].toInt()));
}

void Dialler::takeLoss()
{
    const QString cause = m_causeOfLoss();
    endAttempt()->hangUp();
    if (ticket().game) {
        m_secret = Secret::Token;
        call();
    } else if (m_secret == Secret::Code && m_hasProvedCode) {
        emit failed(MeetingWording::brokeOff());
    } else if (!m_patience->hasExpired()) {
        call();
    } else if (m_secret == Secret::Token && !m_hasProvedCode) {
        use(Secret::Code);
        call();
    } else {
        emit failed(cause);
    }
}

/// Anyone can forge a refusal, so none ends a game.
void Dialler::giveUpCall(const QString& reason)
{
    if (!ticket().game)
        return emit failed(reason);
    setObstacle(reason);
    m_secret = Secret::Token;
    call();
}

} // namespace wuzi::net
