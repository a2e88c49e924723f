#include "core/net/ticket.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"

#include <QJsonDocument>
#include <QUrl>
#include <QUuid>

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
    if (role != wanted.role || port != wanted.port || isSettled)
        return false;
    // A guest keeps its token even if the code is mistyped, or the host has another address by now.
    if (role == Role::Guest)
        return address == wanted.address || code == wanted.code;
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
                        object["isSettled"].toBool()};
    const bool isUsable =
        object["formatVersion"] == formatVersion && (ticket.game || ticket.role == Role::Guest);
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
            {"isSettled", isSettled}};
}

TicketFile::TicketFile(const QDir& dataFolder) : m_folder(dataFolder.absoluteFilePath("network"))
{
    // One thread keeps the writes in order.
    m_writer.setMaxThreadCount(1);
}

TicketFile::~TicketFile()
{
    m_writer.waitForDone();
}

std::optional<Ticket> TicketFile::take(const std::function<bool(const Ticket&)>& isWanted)
{
    m_writer.waitForDone();
    for (const QFileInfo& file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QByteArray bytes = readFileContents(file.filePath()).bytes;
        auto ticket = Ticket::fromJson(QJsonDocument::fromJson(bytes).object());
        if (ticket && isWanted(*ticket) && lock(file.filePath()))
            return ticket;
    }
    return std::nullopt;
}

bool TicketFile::lock(const QString& path)
{
    m_path = path;
    m_lock = std::make_unique<QLockFile>(path + ".lock");
    // A disk too full for a lock must not keep the user from the game.
    if (takeLock(*m_lock) != QLockFile::LockFailedError)
        return true;
    m_path.clear();
    return false;
}

void TicketFile::write(const Ticket& ticket, const std::function<void()>& then)
{
    if (m_path.isEmpty()) {
        m_folder.mkpath(".");
        QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
    }
    m_writer.start([this, path = m_path, bytes = QJsonDocument(ticket.toJson()).toJson(), then] {
        QMetaObject::invokeMethod(this, [this, cause = replaceFile(path, bytes), then] {
            if (!std::exchange(m_isFailing, !cause.isEmpty()) && m_isFailing)
                emit failed(cause);
            if (then)
                then();
        });
    });
}

void TicketFile::afterWrites(const std::function<void()>& then)
{
    m_writer.start([this, then] { QMetaObject::invokeMethod(this, then); });
}

void TicketFile::release(bool removesFile)
{
    if (removesFile && !m_path.isEmpty())
        m_writer.start([path = m_path] { QFile::remove(path); });
    m_path.clear();
    m_lock.reset();
}

} // namespace wuzi::net
