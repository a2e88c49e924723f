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

NetworkMode::NetworkMode(const WindowParts& parts, const QDir& dataFolder)
    : Feature(parts), m_network(model(), table(), dataFolder, {})
{
    QMenu* menu = addMenu(menus().game, QT_TR_NOOP("Play a fri&end"));
    menus().game->addSeparator();
    addAction(menu, QT_TR_NOOP("&Host a game…"), {{"Ctrl+Shift+H"}},
              [this] { askIfFriendIsLeft([this] { host(); }); });
    addAction(menu, QT_TR_NOOP("&Join a game…"), {{"Ctrl+Shift+J"}},
              [this] { askIfFriendIsLeft([this] { join(); }); });
    m_copy = addAction(menu, QT_TR_NOOP("Co&py the address and code"), {}, [this] {
        QGuiApplication::clipboard()->setText(net::NetworkWording::invitation(m_network.ticket()));
        messages().say(tr("Copied. Paste it into a message to your friend."));
    });
    menu->addSeparator();
    m_chat = addAction(menu, QT_TR_NOOP("&Chat"), {{"Ctrl+Return"}}, [this] {
        side().raisePanel(m_panel);
        m_panel->focusEntry();
    });
    m_accept = addAction(menu, QT_TR_NOOP("&Accept"), {{"Alt+Y"}}, [this] { m_network.answer(true); });
    m_decline = addAction(menu, QT_TR_NOOP("&Decline"), {{"Alt+N"}}, [this] { m_network.answer(false); });
    m_leave = addAction(menu, QT_TR_NOOP("&Leave the network game"), {},
                        [this] { askIfFriendIsLeft([this] { m_network.leave(); }); });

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
    connect(&table(), &Table::changed, this, &NetworkMode::withdrawHelp);
}

NetworkMode::~NetworkMode()
{
    // Giving up the seat changes the table.
    table().disconnect(this);
}

void NetworkMode::takeSeat(const std::optional<net::Ticket>& wanted)
{
    if (wanted) {
        net::Ticket ticket = *wanted;
        if (ticket.name.isEmpty())
            ticket.name = settings().value(networkNameKey).toString();
        m_network.beginOrResume(ticket);
    } else if (table().setup().hasRemote() && !m_network.resume() && !model().record().result().isOver()) {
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
        m_network.beginOrResume(dialog->ticket().value());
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
    for (QAction* action : {m_accept, m_decline}) {
        row->addWidget(actionButton(action, m_answers));
        connect(action, &QAction::triggered, &board(), qOverload<>(&QWidget::setFocus));
    }
    auto* layout = new QVBoxLayout(m_card);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->addWidget(m_status);
    layout->addWidget(m_answers);
    QPushButton* copy = actionButton(m_copy, m_card);
    layout->addWidget(copy);
    copy->setVisible(m_copy->isEnabled());
    connect(m_copy, &QAction::enabledChanged, copy, &QWidget::setVisible);
    connect(m_copy, &QAction::triggered, &board(), qOverload<>(&QWidget::setFocus));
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
    m_copy->setEnabled(m_network.state() == NetworkGame::State::AwaitingGuest);
    m_chat->setEnabled(isActive);
    m_leave->setEnabled(isActive);
    m_accept->setEnabled(request.has_value());
    m_decline->setEnabled(request.has_value());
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
    m_status->setText(status);
    m_answers->setVisible(request.has_value());
    m_card->setVisible(request || (isActive && m_network.state() != NetworkGame::State::Connected));
}

void NetworkMode::withdrawHelp()
{
    if (!table().isNetworkGameOn()) {
        m_withdrawn.restore();
    } else if (m_withdrawn.isEmpty()) {
        emit entered();
        for (const QMenu* menu : {menus().record, menus().edit, menus().study})
            m_withdrawn.withdraw(*menu);
    }
}

} // namespace wuzi
