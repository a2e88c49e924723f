#include "ui/play/widgets/friend_choices.h"

#include "core/net/invitation.h"
#include "core/net/surroundings.h"
#include "ui/kit/clear_style.h"
#include "ui/play/widgets/more_options.h"
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace wuzi {
namespace {

constexpr const char* portKey = "network/port";
constexpr const char* onlineKey = "network/online";
/// Those below need privileges.
constexpr int firstFreePort = 1024;

} // namespace

FriendChoices::FriendChoices(QSettings& settings, const QString& name, QWidget* parent)
    : Card(parent),
      m_settings(settings),
      m_where(new Segments(tr("Where your friend is"), {tr("Nearby"), tr("Anywhere")}, this)),
      m_advice(quietLabel(this)),
      m_name(new QLineEdit(name.isEmpty() ? settings.value(networkNameKey).toString() : name, this))
{
    m_name->setMaxLength(net::maxNameLength);
    m_where->setCurrent(settings.value(onlineKey).toBool() ? 1 : 0);
    m_advice->setAlignment(Qt::AlignTop);
    auto* form = new QFormLayout;
    form->addRow(tr("Your name"), m_name);
    column().addWidget(m_where);
    column().addWidget(m_advice);
    column().addLayout(form);
    setFocusProxy(m_name);
    connect(m_where, &Segments::chosen, this, [this](int index) {
        m_where->setCurrent(index);
        showAdvice();
        emit changed();
    });
    showAdvice();
}

void FriendChoices::showAdvice()
{
    m_advice->setText(isOnline() ? tr("Across the internet, through a server that cannot read your game.")
                                 : tr("On the same Wi-Fi or network as you. No server is contacted."));
}

void FriendChoices::addRowsTo(MoreOptions& more)
{
    m_port = new QSpinBox(&more);
    m_port->setRange(firstFreePort, std::numeric_limits<quint16>::max());
    m_port->setValue(m_settings.value(portKey, net::defaultPort).toInt());
    more.addRow(tr("Port"), m_port);
    m_server = new QLineEdit(m_settings.value(net::serverKey).toString(), &more);
    m_server->setPlaceholderText(tr("The public one"));
    more.addRow(tr("Server"), m_server);
}

void FriendChoices::showRows(MoreOptions& more, bool isWithFriend)
{
    more.setRowVisible(m_port, isWithFriend && !isOnline());
    more.setRowVisible(m_server, isWithFriend && isOnline());
}

net::Ticket FriendChoices::ticket(const GameSetup& setup) const
{
    net::Ticket ticket = net::Ticket::forHost(setup, QDateTime::currentDateTime());
    ticket.name = m_name->text();
    ticket.port = static_cast<quint16>(m_port->value());
    ticket.isOnline = isOnline();
    ticket.server = net::readServer(m_server->text());
    return ticket;
}

bool FriendChoices::remember()
{
    const QUrl server = net::readServer(m_server->text());
    const bool isMistyped = isOnline() && server.isEmpty() && !m_server->text().trimmed().isEmpty();
    m_server->setProperty(ClearStyle::errorProperty, isMistyped);
    if (isMistyped) {
        m_advice->setText("✕ " +
                          tr("Under More options, the server’s address must begin with wss:// or ws://."));
        m_server->setAccessibleDescription(m_advice->text());
        m_server->setFocus();
        return false;
    }
    m_port->interpretText();
    m_settings.setValue(networkNameKey, m_name->text());
    m_settings.setValue(portKey, m_port->value());
    m_settings.setValue(onlineKey, isOnline());
    m_settings.setValue(net::serverKey, server.toString());
    return true;
}

} // namespace wuzi
