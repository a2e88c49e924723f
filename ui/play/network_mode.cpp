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
    bindAnywhere(Command::PutAside, {[this] { putAside(); }, [this] { return m_network.canWait(); }});
    bindAnywhere(Command::LeaveFriend, {[this] { leave(); }, isActive});

    QPushButton* together =
        makeButton(Command::Together, Icon::People, [this] { return table().link().isUp; });
    side().banner().addButton(together, true);
    connect(&m_network, &NetworkGame::changed, this, &NetworkMode::showState);
    connect(&m_network, &NetworkGame::news, &messages(), &MessageBar::say);
    connect(&m_network, &NetworkGame::codeRefused, this, [this] { m_hasWrongCode = true; });
    connect(&m_network, &NetworkGame::failed, this, &NetworkMode::showFailure);
    connect(&m_network, &NetworkGame::notice, this,
            [this](const QString& sentence) { messages().showNotice(sentence); });
    connect(&m_network, &NetworkGame::peerLeft, this,
            [this](const QString& sentence) { m_parting.show(sentence); });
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

void NetworkMode::inviteToLesson(const std::function<void()>& invited)
{
    auto* dialog = new HostDialog(shell().workspace(), &window(), NewGamePanel::Purpose::Lesson);
    connect(dialog, &QDialog::accepted, this, [this, dialog, invited] {
        begin(dialog->ticket());
        invited();
    });
    openDialog(dialog);
}

void NetworkMode::join()
{
    auto* dialog = new JoinDialog(m_network.surroundings(), settings(), &window());
    dialog->suggestName(people().nameOf(people().currentId()));
    if (m_hasWrongCode)
        dialog->markWrongCode(m_typedCode.isEmpty() ? m_network.ticket().code : m_typedCode);
    m_hasWrongCode = false;
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const std::optional<net::Ticket> ticket = dialog->ticket();
        if (!ticket)
            return;
        messages().closeNotice();
        shell().show(place());
        m_typedCode = dialog->typed();
        m_network.beginOrResumeLater(*ticket);
    });
    openDialog(dialog);
}

void NetworkMode::putAside()
{
    session().putFriendAside();
    m_parting.show(tr("The game is put aside. To go on, both of you choose Continue in Games."));
}

void NetworkMode::leave()
{
    const auto leave = [this] { session().leaveFriend(); };
    if (table().isNetworkGameOn() && model().record().tree.moveCount() > 0)
        askToLeaveFriend(leave);
    else
        leave();
}

void NetworkMode::showFailure(const QString& reason)
{
    const net::Ticket& ticket = m_network.ticket();
    if (m_hasWrongCode)
        join();
    else if (ticket.game && !ticket.token.isEmpty() && !ticket.isLesson)
        m_parting.offer(
            [reason] {
                return OfferWords{reason, tr("Re&connect")};
            },
            [this] { session().takeSeat({}); });
    else if (ticket.isLesson)
        m_parting.show(reason);
    else if (ticket.role == net::Role::Host)
        m_parting.offer(
            [reason] {
                return OfferWords{reason, tr("&Change the options…")};
            },
            [this] { host(); });
    else
        m_parting.offer([reason] { return OfferWords{reason, tr("Re&connect…")}; }, [this] { join(); });
}

void NetworkMode::makeWidgets()
{
    m_card = new FriendCard(shell(), side().widget());
    for (const QPushButton* button : m_card->findChildren<QPushButton*>())
        connect(button, &QPushButton::released, &place(), &Place::takeFocus);
    side().addCard(m_card);
    m_panel = new ChatPanel(NetworkGame::maxChatLength, &side());
    connect(m_panel, &ChatPanel::entered, &m_network, &NetworkGame::say);
    // Queued, since the panel comes to the front only after the click.
    connect(
        &side(), &SideColumn::tabClicked, this,
        [this](const QWidget* panel) {
            if (panel == m_panel)
                m_panel->focusEntry();
        },
        Qt::QueuedConnection);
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
    if (!std::exchange(m_wasActive, isActive) && isActive) {
        m_parting.close();
        m_panel->clear();
        m_hasUnread = false;
    }
    m_panel->setConnected(m_network.state() == NetworkGame::State::Connected);
    showChatTab();
    if (!isActive)
        side().hidePanel(m_panel);
    m_card->showState(m_network);

    const QString sentence = FriendCard::sentence(m_network);
    if (sentence != m_announced && isActive)
        board().announce(sentence);
    m_announced = sentence;
    if (m_network.request() && !place().isInFront())
        m_request.offer(
            [this] {
                return OfferWords{FriendCard::sentence(m_network), tr("Accept")};
            },
            [this] { m_network.answer(true); });
    else
        m_request.close();
}

} // namespace wuzi
