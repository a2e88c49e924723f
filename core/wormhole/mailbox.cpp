#include "core/wormhole/mailbox.h"

#include "core/support/logs.h"
#include <QCoreApplication>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace wuzi::wormhole {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds longestWait = 1min;
/// Only a question shows that a quiet connection has died, as it does while a laptop sleeps.
constexpr auto idleTime = 45s;
constexpr auto partingTime = 3s;

/// The system's, which is none for this computer itself. Finding it can take seconds.
QNetworkProxy proxyFor(QUrl server)
{
    server.setScheme(server.scheme() == u"wss" ? "https" : "http");
    const QList<QNetworkProxy> proxies = QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(server));
    const auto found = std::ranges::find_if(proxies, &QNetworkProxy::isTransparentProxy);
    return found == proxies.end() ? QNetworkProxy(QNetworkProxy::NoProxy) : *found;
}

Trouble::Kind kindOf(WebSocket::Failure failure)
{
    switch (failure) {
    case WebSocket::Failure::Unreachable: break;
    case WebSocket::Failure::Certificate: return Trouble::Kind::Certificate;
    case WebSocket::Failure::Proxy: return Trouble::Kind::Proxy;
    case WebSocket::Failure::Oversize: return Trouble::Kind::Nonsense;
    }
    return Trouble::Kind::Unreachable;
}

} // namespace

Mailbox::Mailbox(Address address, const Timing& timing, QObject* parent)
    : QObject(parent), m_address(std::move(address)), m_timing(timing)
{
    for (QTimer* timer : {&m_retry, &m_answerDue, &m_idle})
        timer->setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Mailbox::lookUpProxy);
    connect(&m_answerDue, &QTimer::timeout, this, [this] { fail({Trouble::Kind::Unreachable}); });
    connect(&m_idle, &QTimer::timeout, this, [this] { send("ping", {{"ping", 0}}); });
    lookUpProxy();
}

void Mailbox::lookUpProxy()
{
    m_lookUp.start([server = m_address.server](const TaskRun& /*run*/) { return proxyFor(server); },
                   [this](const QNetworkProxy& proxy) { connectThrough(proxy); });
}

void Mailbox::connectThrough(const QNetworkProxy& proxy)
{
    m_socket.reset();
    m_stage = Stage::Connecting;
    m_openingBytes = 0;
    m_answerDue.start(m_timing.answer);
    // Queued, since a socket can fail in the middle of add().
    const auto failed = [this](WebSocket::Failure failure) {
        QMetaObject::invokeMethod(
            this, [this, failure] { fail({kindOf(failure)}); }, Qt::QueuedConnection);
    };
    m_socket = Toolkit::instance()->connectTo(m_address.server, proxy, maxMessageBytes,
                                              {[this](const QByteArray& bytes) { read(bytes); }, failed});
}

void Mailbox::send(const QString& type, QJsonObject fields)
{
    fields["type"] = type;
    if (!m_answerDue.isActive())
        m_answerDue.start(m_timing.answer);
    m_socket->send(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

void Mailbox::add(const QString& phase, const QByteArray& body)
{
    if (isOpen())
        send("add", {{"phase", phase}, {"body", QString::fromLatin1(body.toHex())}});
}

void Mailbox::read(const QByteArray& bytes)
{
    if (m_stage == Stage::Away)
        return;
    const QJsonObject message = QJsonDocument::fromJson(bytes).object();
    const QString type = message["type"].toString();
    const bool isStored = m_stage == Stage::Opening && type == u"message";
    m_openingBytes += isOpen() ? 0 : bytes.size();
    if (type.isEmpty() || m_openingBytes > maxOpeningBytes || (!isStored && !m_rate.allows()))
        return fail({Trouble::Kind::Nonsense});
    // Until it is open, only what brings that nearer buys the server time.
    if (isOpen() || isStored)
        m_answerDue.stop();
    if (isOpen())
        m_idle.start(idleTime);
    else if (isStored)
        m_answerDue.start(m_timing.answer);

    if (type == u"error") {
        const QString words = message["error"].toString();
        fail({words == u"crowded" || words == u"reclaimed" ? Trouble::Kind::Crowded : Trouble::Kind::Refused,
              words});
    } else if (type == u"welcome" && m_stage == Stage::Connecting) {
        takeWelcome(message["welcome"].toObject());
    } else if (type == u"allocated" && m_stage == Stage::Allocating) {
        takeNameplate(message["nameplate"].toString());
    } else if (type == u"claimed" && m_stage == Stage::Claiming) {
        open(message["mailbox"].toString());
    } else if (type == u"message" && m_stage >= Stage::Opening) {
        takeFrame(message);
    } else if (type == u"pong" && m_stage == Stage::Opening) {
        m_stage = Stage::Open;
        m_sinceOpened.start();
        m_answerDue.stop();
        m_idle.start(idleTime);
        emit opened();
    }
}

void Mailbox::takeWelcome(const QJsonObject& welcome)
{
    if (welcome.contains("error"))
        return fail({Trouble::Kind::Refused, welcome["error"].toString()});
    if (const QJsonObject ways = welcome["permission-required"].toObject();
        !ways.isEmpty() && !ways.contains("none"))
        return fail({Trouble::Kind::Permission});
    m_answerDue.stop();
    send("bind", {{"appid", applicationId}, {"side", m_address.side}});
    if (!m_address.id.isEmpty()) {
        open(m_address.id);
    } else if (!m_address.nameplate.isEmpty()) {
        takeNameplate(m_address.nameplate);
    } else {
        m_stage = Stage::Allocating;
        send("allocate");
    }
    if (const QString words = welcome["motd"].toString(); !words.isEmpty())
        emit announced(words);
}

void Mailbox::takeNameplate(const QString& nameplate)
{
    static const QRegularExpression shortNumber(R"(\A[0-9]{1,6}\z)");
    if (!nameplate.contains(shortNumber))
        return fail({Trouble::Kind::Nonsense});
    m_address.nameplate = nameplate;
    m_stage = Stage::Claiming;
    m_answerDue.stop();
    send("claim", {{"nameplate", nameplate}});
}

void Mailbox::open(const QString& id)
{
    if (id.isEmpty())
        return fail({Trouble::Kind::Nonsense});
    m_stage = Stage::Opening;
    m_answerDue.stop();
    send("open", {{"mailbox", id}});
    // The answer marks the end of what was stored.
    send("ping", {{"ping", 0}});
}

void Mailbox::takeFrame(const QJsonObject& message)
{
    const Frame frame{message["side"].toString(), message["phase"].toString(),
                      QByteArray::fromHex(message["body"].toString().toLatin1())};
    if (!isOpen())
        emit found(frame);
    else if (frame.side != m_address.side)
        emit received(frame);
}

void Mailbox::fail(const Trouble& trouble)
{
    if (m_stage == Stage::Away)
        return;
    qCDebug(networkLog) << "mailbox lost:" << static_cast<int>(trouble.kind);
    // A server that drops every connection at once must not be called every second.
    if (isOpen() && m_sinceOpened.hasExpired(m_nextWait.count()))
        m_nextWait = m_timing.firstRetry;
    m_stage = Stage::Away;
    m_answerDue.stop();
    m_idle.stop();
    // Not from inside one of the socket's own calls.
    QMetaObject::invokeMethod(
        this, [this] { m_socket.reset(); }, Qt::QueuedConnection);
    if (!trouble.isFinal()) {
        m_retry.start(m_nextWait * QRandomGenerator::global()->bounded(75, 125) / 100);
        m_nextWait = std::min(m_nextWait * 3 / 2, longestWait);
    }
    emit troubled(trouble);
}

void Mailbox::close(bool isDone)
{
    disconnect();
    if (isOpen() && isDone) {
        if (!m_address.nameplate.isEmpty())
            send("release");
        send("close", {{"mood", "happy"}});
    }
    const auto wait = isOpen() ? partingTime : 0s;
    m_stage = Stage::Away;
    m_lookUp.cancel();
    for (QTimer* timer : {&m_retry, &m_answerDue, &m_idle})
        timer->stop();
    setParent(QCoreApplication::instance());
    QTimer::singleShot(wait, this, &QObject::deleteLater);
}

} // namespace wuzi::wormhole
