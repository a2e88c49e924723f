#include "ui/play/network_mode.h"

#include "core/net/network_wording.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/chat_panel.h"
#include "ui/play/widgets/host_dialog.h"
#include "ui/play/widgets/join_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace wuzi {

using net::NetworkGame;

NetworkMode::NetworkMode(PlayPlace& owner, const QDir& dataFolder)
    : PlayFeature(owner), m_network(model(), table(), dataFolder, {})
{
    bindAnywhere(Command::Host, {[this] { place().askIfFriendIsLeft([this] { host(); }); }});
    bindAnywhere(Command::Join, {[this] { place().askIfFriendIsLeft([this] { join(); }); }});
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
                 {[this] { place().askIfFriendIsLeft([this] { m_network.leave(); }); }, isActive});

    connect(&m_network, &NetworkGame::changed, this, &NetworkMode::showState);
    connect(&m_network, &NetworkGame::news, &messages(), &MessageBar::say);
    connect(&m_network, &NetworkGame::failed, this, [this](const QString& reason) {
        const bool isHost = m_network.ticket().role == net::Role::Host;
        messages().showNotice(reason, tr("&Try again…"), [this, isHost] { isHost ? host() : join(); });
    });
    connect(&m_network, &NetworkGame::peerLeft, this,
            [this](const QString& sentence) { messages().showNotice(sentence); });
    connect(&m_network, &NetworkGame::chatted, this, [this](const QString& line) {
        m_panel->addLine(line);
        if (table().isNetworkGameOn() && board().hasFocus())
            side().raisePanel(m_panel);
        messages().say(line);
    });
}

void NetworkMode::takeSeat(const std::optional<net::Ticket>& wanted)
{
    if (wanted) {
        net::Ticket ticket = *wanted;
        if (ticket.name.isEmpty())
            ticket.name = settings().value(networkNameKey).toString();
        shell().show(place());
        m_network.beginOrResume(ticket);
    } else if (table().isShared()) {
        const bool hasSeat = m_network.resume();
        if (!hasSeat && !model().record().result().isOver())
            model().startAtEnd(GameSetup().newRecord(QDateTime::currentDateTime()));
    }
}

void NetworkMode::updateTexts()
{
    if (m_panel)
        m_panel->retranslate();
    showState();
}

void NetworkMode::host()
{
    auto* dialog = new HostDialog(settings(), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        messages().closeNotice();
        m_network.begin(dialog->ticket());
    });
    openDialog(dialog);
}

void NetworkMode::join()
{
    auto* dialog = new JoinDialog(new net::Finder(net::Finder::broadcastAddresses(), net::defaultPort),
                                  settings(), &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        messages().closeNotice();
        shell().show(place());
        m_network.beginOrResumeLater(dialog->ticket().value());
    });
    openDialog(dialog);
}

void NetworkMode::makeWidgets()
{
    m_card = newCard(&side());
    m_status = plainLabel(m_card);
    m_status->setObjectName("networkStatus");
    m_status->setFont(scaledFont(m_status->font(), 1.2));
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setFocusPolicy(Qt::NoFocus);
    m_answers = new QWidget(m_card);
    auto* row = new QHBoxLayout(m_answers);
    row->setContentsMargins({});
    for (QAction* action : {shell().action(Command::Accept), shell().action(Command::Decline)}) {
        QPushButton* button = actionButton(action, m_answers);
        row->addWidget(button);
        connect(button, &QPushButton::released, &place(), &Place::takeFocus);
    }
    auto* layout = new QVBoxLayout(m_card);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->addWidget(m_status);
    layout->addWidget(m_answers);
    m_copy = actionButton(shell().action(Command::CopyInvitation), m_card);
    layout->addWidget(m_copy);
    connect(m_copy, &QPushButton::released, &place(), &Place::takeFocus);
    side().addCard(m_card);

    m_panel = new ChatPanel(NetworkGame::maxChatLength, &side());
    connect(m_panel, &ChatPanel::entered, this, [this](const QString& text) {
        m_network.say(text);
        board().setFocus();
    });
}

void NetworkMode::showState()
{
    const bool isActive = m_network.state() != NetworkGame::State::Off;
    const auto request = m_network.request();
    shell().refresh();
    if (!m_card && !isActive)
        return;
    if (!m_card)
        makeWidgets();
    if (isActive)
        side().showPanel(m_panel, ChatPanel::tr("Chat"));
    else
        side().hidePanel(m_panel);

    const QString status = request ? tr("%1 Alt+Y accepts, and Alt+N declines.")
                                         .arg(net::NetworkWording::request(*request, m_network.peerName()))
                                   : net::NetworkWording::status(m_network);
    if (status != m_status->text() && isActive)
        board().announce(status);
    if (request && !place().isInFront())
        messages().say(status);
    m_status->setText(status);
    m_copy->setVisible(m_network.state() == NetworkGame::State::AwaitingGuest);
    m_answers->setVisible(request.has_value());
    m_card->setVisible(request || (isActive && m_network.state() != NetworkGame::State::Connected));
}

} // namespace wuzi
