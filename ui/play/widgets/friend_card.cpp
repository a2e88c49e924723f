#include "ui/play/widgets/friend_card.h"

#include "core/net/network_wording.h"

namespace wuzi {

using net::NetworkGame;
using net::NetworkWording;

FriendCard::FriendCard(const Shell& shell, QWidget* parent)
    : Card(parent, Tone::Attention),
      m_status(plainLabel(this)),
      m_code(plainLabel(this, TextSize::Display)),
      m_address(quietLabel(this)),
      m_copy(actionButton(shell.action(Command::CopyInvitation), this)),
      m_later(actionButton(shell.action(Command::PutAside), this)),
      m_cancel(actionButton(shell.action(Command::LeaveFriend), this)),
      m_accept(actionButton(shell.action(Command::Accept), this)),
      m_decline(actionButton(shell.action(Command::Decline), this))
{
    m_status->setObjectName("networkStatus");
    m_code->setObjectName("networkCode");
    m_address->setObjectName("networkAddress");
    for (QLabel* label : {m_status, m_code, m_address}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        column().addWidget(label);
    }
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_copy, m_later, m_cancel, m_accept, m_decline})
        row->addWidget(button);
    column().addLayout(row);
    setButtonKind(m_copy, ButtonKind::Main);
}

void FriendCard::showState(const NetworkGame& game)
{
    const bool isWaiting = game.state() == NetworkGame::State::AwaitingGuest;
    const bool isAsked = game.request().has_value();
    m_status->setText(isWaiting ? tr("Tell your friend this code") : sentence(game));
    if (isWaiting) {
        m_code->setText(game.ticket().code);
        const net::Ticket& ticket = game.ticket();
        m_address->setText(
            !game.obstacle().isEmpty() ? game.obstacle()
            : ticket.isOnline
                ? tr("You will meet through the server %1, which cannot read your game.")
                      .arg(ticket.server.host())
                : tr("If they are asked for an address, yours is %1").arg(NetworkWording::address(ticket)));
    }
    setButtonText(m_copy, tr("Copy"));
    setButtonText(m_cancel,
                  game.state() == NetworkGame::State::Reconnecting ? tr("Leave the game") : tr("Cancel"));
    for (QWidget* part : QWidgetList{m_code, m_address, m_copy})
        part->setVisible(isWaiting);
    m_later->setVisible(!isAsked && game.canWait());
    m_cancel->setVisible(!isAsked);
    // After a game the result has the main button, which accepts a rematch too.
    setButtonKind(m_accept, game.request() == Favour::Rematch ? ButtonKind::Plain : ButtonKind::Main);
    m_accept->setVisible(isAsked);
    m_decline->setVisible(isAsked);
    setVisible(isAsked ||
               (game.state() != NetworkGame::State::Off && game.state() != NetworkGame::State::Connected));
}

QString FriendCard::sentence(const NetworkGame& game)
{
    return game.request() ? NetworkWording::request(*game.request(), game.peerName())
                          : NetworkWording::status(game);
}

} // namespace wuzi
