#include "ui/play/network_mode.h"

#include "core/net/network_wording.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/chat_panel.h"
#include "ui/play/widgets/friend_card.h"
#include "ui/play/widgets/host_dialog.h"
#include "ui/play/widgets/join_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace wuzi {

using net::NetworkGame;

NetworkMode::NetworkMode(BoardPlace& owner, PlaySession& session)
    : PlayFeature(owner, session), m_network(session.network())
{
    bindAnywhere(Command::Host, {[this] { askIfFriendIsLeft([this] { host(); }); }});
    bindAnywhere(Command::Join, {[this] { askIfFriendIsLeft([this] { join(); }); }});
    const auto copy = [this] {
        QGuiApplication::clipboard()->setText(net::NetworkWording::invitation(m_network.ticket()));
        place().say(tr("Copied. Paste it into a message to your friend."));
    };
    bind(Command::CopyInvitation,
         {copy, [this] { return m_network.state() == NetworkGame::State::AwaitingGuest; }});
    const auto isActive = [this] { return m_network.state() != NetworkGame::State::Off; };
    const auto chat = [this] {
        shell().show(place());
        side().raisePanel(m_panel);
        m_panel->focusEntry();
    };
    bindAnywhere(Command::Chat, {chat, isActive});
    const auto isAsked = [this] { return m_network.request().has_value(); };
    bindAnywhere(Command::Accept, {[this] { m_network.answer(true); }, isAsked});
    bindAnywhere(Command::Decline, {[this] { m_network.answer(false); }, isAsked});
    bindAnywhere(Command::LeaveFriend,
                 {[this] { askIfFriendIsLeft([this] { this->session().leaveFriend(); }); }, isActive});

    connect(&m_network, &NetworkGame::changed, this, &NetworkMode::showState);
    connect(&m_network, &NetworkGame::news, &messages(), &MessageBar::say);
    connect(&m_network, &NetworkGame::codeRefused, this, [this] { m_hasWrongCode = true; });
    connect(&m_network, &NetworkGame::failed, this, [this](const QString& reason) {
        if (m_hasWrongCode)
            return join();
        const bool isHost = m_network.ticket().role == net::Role::Host;
        messages().showNotice(reason, isHost ? tr("&Change the options…") : tr("Re&connect…"),
                              [this, isHost] { isHost ? host() : join(); });
    });
    connect(&m_network, &NetworkGame::peerLeft, this,
            [this](const QString& sentence) { messages().showNotice(sentence); });
    connect(&m_network, &NetworkGame::chatted, this, [this](const QString& line) {
        m_panel->addLine(line);
        m_hasUnread = true;
        showChatTab();
        messages().say(line);
    });
}

void NetworkMode::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    showState();
}

void NetworkMode::begin(const net::Ticket& ticket)
{
    messages().closeNotice();
    shell().show(place());
    m_network.begin(ticket);
}

void NetworkMode::host()
{
    auto* dialog = new HostDialog(shell().workspace(), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { begin(dialog->ticket()); });
    openDialog(dialog);
}

void NetworkMode::join()
{
    auto* dialog = new JoinDialog(new net::Finder(net::Finder::broadcastAddresses(), net::defaultPort),
                                  settings(), &window());
    if (m_hasWrongCode)
        dialog->markWrongCode(m_network.ticket().code);
    m_hasWrongCode = false;
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        messages().closeNotice();
        shell().show(place());
        m_network.beginOrResumeLater(dialog->ticket().value());
    });
    openDialog(dialog);
}

void NetworkMode::makeWidgets()
{
    m_card = new FriendCard(shell(), side().widget());
    for (const QPushButton* button : m_card->findChildren<QPushButton*>())
        connect(button, &QPushButton::released, &place(), &Place::takeFocus);
    side().addCard(m_card);
    m_panel = new ChatPanel(NetworkGame::maxChatLength, &side());
    connect(m_panel, &ChatPanel::entered, this, [this](const QString& text) {
        m_network.say(text);
        board().setFocus();
    });
    connect(&side(), &SideColumn::panelRaised, this, &NetworkMode::showChatTab);
}

void NetworkMode::showChatTab()
{
    m_hasUnread = m_hasUnread && !m_panel->isVisible();
    if (m_network.state() == NetworkGame::State::Off)
        return;
    side().showPanel(m_panel, ChatPanel::tr("Chat") + (m_hasUnread ? " ●" : ""));
}

void NetworkMode::showState()
{
    const bool isActive = m_network.state() != NetworkGame::State::Off;
    shell().refresh();
    if (!m_card && !isActive)
        return;
    if (!m_card)
        makeWidgets();
    showChatTab();
    if (!isActive)
        side().hidePanel(m_panel);
    m_card->showState(m_network);

    const QString sentence = FriendCard::sentence(m_network);
    if (sentence != m_announced && isActive)
        board().announce(sentence);
    m_announced = sentence;
    if (m_network.request() && !place().isInFront())
        m_request.show(sentence, tr("Accept"), [this] { m_network.answer(true); });
    else
        m_request.close();
}

} // namespace wuzi
