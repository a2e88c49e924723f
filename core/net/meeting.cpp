#include "core/net/meeting.h"

#include "core/net/meeting_wording.h"

namespace wuzi::net {

using wormhole::Mailbox;
using wormhole::Switchboard;

Meeting::Meeting(const Ticket& ticket, const Timing& timing, QObject* parent)
    : QObject(parent), m_ticket(ticket), m_timing(ticket.isOnline ? timing.throughServer() : timing)
{
}

void Meeting::close(bool isForGood)
{
    disconnect();
    for (wormhole::SecureLine* line : findChildren<wormhole::SecureLine*>())
        line->hangUp();
    // The server refuses a side that has given up a nameplate, for as long as the other side holds it.
    const Switchboard* byCode = switchboard(Secret::Code);
    closeSwitchboard(Secret::Code,
                     isForGood && m_ticket.role == Role::Host && byCode && !byCode->wasCalled());
    closeSwitchboard(Secret::Token, isForGood);
    deleteLater();
}

Switchboard* Meeting::openSwitchboard(Secret secret, const QString& token)
{
    closeSwitchboard(secret, false);
    Mailbox::Address address{m_ticket.server,
                             m_ticket.role == Role::Host ? wormhole::hostSide : wormhole::guestSide};
    if (secret == Secret::Code)
        address.nameplate = m_ticket.code.section(u'-', 0, 0);
    else
        address.id =
            wormhole::Toolkit::instance()->deriveKey(token.toUtf8(), "wuzi:mailbox").toHex().first(32);
    auto* board = new Switchboard(address, {m_timing.redial, m_timing.silence * 2 / 3}, this);
    connect(&board->mailbox(), &Mailbox::troubled, this, &Meeting::takeTrouble);
    connect(&board->mailbox(), &Mailbox::opened, this, [this] {
        m_hasReachedServer = true;
        setObstacle({});
    });
    connect(&board->mailbox(), &Mailbox::announced, this, [this](const QString& words) {
        if (std::exchange(m_announcement, words) != words)
            emit news(MeetingWording::serverSays(m_ticket, words));
    });
    return m_switchboards[secret] = board;
}

void Meeting::closeSwitchboard(Secret secret, bool isDone)
{
    if (Switchboard* board = m_switchboards.take(secret))
        board->close(isDone);
}

void Meeting::takeTrouble(const wormhole::Trouble& trouble)
{
    const QString sentence = MeetingWording::trouble(m_ticket, trouble);
    if (trouble.isFinal() || (!m_hasReachedServer && m_ticket.token.isEmpty()))
        emit failed(sentence);
    else
        setObstacle(sentence);
}

void Meeting::setObstacle(const QString& obstacle)
{
    if (std::exchange(m_obstacle, obstacle) != obstacle)
        emit obstacleChanged();
}

QString Meeting::tokenOf(const wormhole::SecureLine& line)
{
    return line.deriveKey("wuzi:token").toHex();
}

} // namespace wuzi::net
