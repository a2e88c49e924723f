#include "core/net/discovery.h"

#include <QJsonDocument>
#include <QNetworkDatagram>
#include <QNetworkProxy>

#include <algorithm>

namespace wuzi::net {
namespace {

using namespace std::chrono_literals;

/// A question is padded to this, so that a forged one cannot make the host send more than it got.
constexpr qsizetype datagramBytes = 512;
constexpr auto askingInterval = 1s;
constexpr auto sightingLife = 3500ms;

QJsonObject objectIn(const QNetworkDatagram& datagram)
{
    return QJsonDocument::fromJson(datagram.data()).object();
}

bool isNeighbour(const QHostAddress& sender)
{
    return sender.isLoopback() || std::ranges::any_of(ownAddresses(), [&](const QNetworkAddressEntry& own) {
               return sender.isInSubnet(own.ip(), own.prefixLength());
           });
}

} // namespace

QList<QNetworkAddressEntry> ownAddresses()
{
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (card.flags().testFlag(QNetworkInterface::IsUp))
            entries << card.addressEntries();
    }
    entries.removeIf([](const QNetworkAddressEntry& entry) {
        return entry.ip().protocol() != QAbstractSocket::IPv4Protocol || entry.ip().isLoopback();
    });
    return entries;
}

Beacon::Beacon(const Ticket& ticket, quint16 discoveryPort)
{
    const Variant variant = ticket.game->setup.variant;
    m_answer = QJsonDocument(QJsonObject{{"type", "wuzi-game"},
                                         {"port", ticket.port},
                                         {"rule", QString::fromUtf8(ruleName(variant.rule))},
                                         {"size", variant.size}})
                   .toJson(QJsonDocument::Compact);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // If this fails, the guest can still type the address.
    m_socket.bind(ticket.address.isEmpty() ? QHostAddress::AnyIPv4 : ticket.listeningAddress(), discoveryPort,
                  QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answer);
}

void Beacon::answer()
{
    // One at a time, so that a flood cannot hold the thread.
    const QNetworkDatagram question = m_socket.receiveDatagram(datagramBytes);
    if (question.data().size() == datagramBytes && objectIn(question)["type"] == "wuzi-find" &&
        isNeighbour(question.senderAddress()))
        m_socket.writeDatagram(m_answer, question.senderAddress(), question.senderPort());
}

QList<QHostAddress> Finder::broadcastAddresses()
{
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : ownAddresses())
        addresses << entry.broadcast();
    addresses.removeAll(QHostAddress());
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

Finder::Finder(QList<QHostAddress> targets, quint16 discoveryPort, QObject* parent)
    : QObject(parent), m_targets(std::move(targets)), m_port(discoveryPort)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::readAnswers);
    connect(&m_repeat, &QTimer::timeout, this, &Finder::ask);
    m_repeat.start(askingInterval);
    ask();
}

QList<Sighting> Finder::sightings() const
{
    QList<Sighting> all;
    for (const auto& [sighting, life] : m_seen)
        all << sighting;
    return all;
}

void Finder::ask()
{
    for (const QHostAddress& target : std::as_const(m_targets))
        m_socket.writeDatagram(QByteArray(R"({"type":"wuzi-find"})").leftJustified(datagramBytes), target,
                               m_port);
    if (m_seen.removeIf([](const auto& seen) { return seen.second.hasExpired(); }) > 0)
        emit changed();
}

void Finder::readAnswers()
{
    const QNetworkDatagram datagram = m_socket.receiveDatagram(datagramBytes);
    const QJsonObject answer = objectIn(datagram);
    const auto rule = parseRule(answer["rule"].toString().toStdString());
    const Ticket host{.address = QHostAddress(datagram.senderAddress().toIPv4Address()).toString(),
                      .port = static_cast<quint16>(answer["port"].toInt())};
    const Sighting sighting{host.place(), {rule.value_or(Rule::Freestyle), answer["size"].toInt()}};
    if (answer["type"] != "wuzi-game" || !rule || !Ticket::forGuest(sighting.place) ||
        !sighting.variant.isPlayable())
        return;
    if (const qsizetype index = sightings().indexOf(sighting); index >= 0) {
        m_seen[index].second = QDeadlineTimer(sightingLife);
    } else if (m_seen.size() < maxSightings) {
        m_seen.emplaceBack(sighting, QDeadlineTimer(sightingLife));
        emit changed();
    }
}

} // namespace wuzi::net
