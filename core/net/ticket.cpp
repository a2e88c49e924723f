#include "core/net/ticket.h"

#include "core/record/move_text.h"

#include <QUrl>

namespace wuzi::net {

Ticket Ticket::forHost(const GameSetup& setup, const QDateTime& now)
{
    const Stone colour = setup.black.isRemote() ? Stone::White : Stone::Black;
    return {.player = setup.player(colour), .game = SharedGame::begin(setup, colour, now)};
}

std::optional<Ticket> Ticket::forGuest(const QString& place)
{
    QUrl url;
    url.setAuthority(toHalfWidth(place).replace(u'。', u'.').trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty())
        return std::nullopt;
    return Ticket{Role::Guest, url.host(), static_cast<quint16>(url.port(defaultPort))};
}

QString Ticket::normalCode(const QString& typed)
{
    return printable(toHalfWidth(typed).simplified()).remove(u' ').remove(u'-').toUpper();
}

QString Ticket::place() const
{
    return QString(address.contains(u':') ? "[%1]:%2" : "%1:%2").arg(address, QString::number(port));
}

QHostAddress Ticket::listeningAddress() const
{
    if (address.isEmpty())
        return QHostAddress::Any;
    return address == u"localhost" ? QHostAddress::LocalHost : QHostAddress(address);
}

bool Ticket::answers(const Ticket& wanted) const
{
    const bool namesPort = !wanted.isOnline && (wanted.role == Role::Host || !wanted.address.isEmpty());
    if (role != wanted.role || isOnline != wanted.isOnline || (namesPort && port != wanted.port) || isSettled)
        return false;
    // The host may have another address by now.
    if (role == Role::Guest)
        return code == wanted.code;
    return !token.isEmpty() && (wanted.code.isEmpty() || code == wanted.code) &&
           (game->setup == wanted.game->setup || wanted.game->setup == GameSetup());
}

std::optional<Ticket> Ticket::fromJson(const QJsonObject& object)
{
    const Ticket ticket{object["isHost"].toBool() ? Role::Host : Role::Guest,
                        object["address"].toString(),
                        static_cast<quint16>(object["port"].toInt()),
                        object["code"].toString(),
                        object["name"].toString(),
                        PlayerChoice::parse(object["player"].toString()).value_or(PlayerChoice()),
                        object["token"].toString(),
                        SharedGame::fromJson(object["game"].toObject()),
                        object["isSettled"].toBool(),
                        {object["gameId"].toString()},
                        !object["server"].toString().isEmpty(),
                        QUrl(object["server"].toString())};
    // Version 1 differs only in having no server.
    const int version = object["formatVersion"].toInt();
    const bool isUsable =
        version >= 1 && version <= formatVersion && (ticket.game || ticket.role == Role::Guest);
    return isUsable ? std::optional(ticket) : std::nullopt;
}

QJsonObject Ticket::toJson() const
{
    return {{"formatVersion", formatVersion},
            {"isHost", role == Role::Host},
            {"address", address},
            {"port", port},
            {"code", code},
            {"name", name},
            {"player", player.toString()},
            {"token", token},
            {"game", game ? game->toJson() : QJsonValue()},
            {"isSettled", isSettled},
            {"gameId", gameId.name},
            {"server", server.toString()}};
}

TicketFile::TicketFile(const QDir& dataFolder) : m_folder(dataFolder.absoluteFilePath("network")) {}

std::optional<Ticket> TicketFile::take(const std::function<bool(const Ticket&)>& isWanted)
{
    m_writer.waitForDone();
    return lockNewest(isWanted);
}

void TicketFile::takeLater(const std::function<bool(const Ticket&)>& isWanted,
                           const std::function<void(const std::optional<Ticket>&)>& then)
{
    m_search.start([this, isWanted](const TaskRun& /*run*/) { return lockNewest(isWanted); }, then);
}

QList<Ticket> TicketFile::stored()
{
    m_writer.waitForDone();
    QList<Ticket> tickets;
    SlotFile(m_folder).take([&](const QJsonObject& each) {
        if (const auto ticket = Ticket::fromJson(each))
            tickets << *ticket;
        return false;
    });
    return tickets;
}

std::optional<Ticket> TicketFile::lockNewest(const std::function<bool(const Ticket&)>& isWanted)
{
    std::optional<Ticket> ticket;
    const auto json = m_slot.take([&](const QJsonObject& each) {
        ticket = Ticket::fromJson(each);
        return ticket && isWanted(*ticket);
    });
    return json ? ticket : std::nullopt;
}

void TicketFile::write(const Ticket& ticket, const std::function<void()>& then)
{
    if (ticket.isLesson)
        return afterWrites(then);
    m_writer.start([this, json = ticket.toJson(), then] {
        // A ticket holds a secret.
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString cause = m_slot.write(json);
        QFile::setPermissions(m_slot.path(), QFile::ReadOwner | QFile::WriteOwner);
        m_writer.post([this, cause, then] {
            if (!cause.isEmpty() && !m_isFailing)
                emit failed(cause);
            m_isFailing = !cause.isEmpty();
            if (then)
                then();
        });
    });
}

void TicketFile::afterWrites(const std::function<void()>& then)
{
    if (then)
        m_writer.start([this, then] { m_writer.post(then); });
}

void TicketFile::release(bool removesFile)
{
    m_search.cancel();
    m_writer.start([this, removesFile] {
        if (removesFile)
            m_slot.remove();
        else
            m_slot.release();
    });
}

} // namespace wuzi::net
