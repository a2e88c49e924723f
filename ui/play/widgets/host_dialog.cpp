#include "ui/play/widgets/host_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace wuzi {
namespace {

constexpr const char* portKey = "network/port";
/// Those below need privileges.
constexpr int firstFreePort = 1024;

GameSetup betweenPeople(GameSetup setup)
{
    setup.black = setup.white = {};
    return setup;
}

} // namespace

HostDialog::HostDialog(QSettings& settings, QWidget* parent)
    : NewGameDialog(betweenPeople(GameSetup::remembered(settings)), settings, parent),
      m_name(new QLineEdit(settings.value(networkNameKey).toString(), this)),
      m_colour(new QComboBox(this)),
      m_port(new QSpinBox(this))
{
    setWindowTitle(tr("Host a game"));
    m_name->setMaxLength(net::maxNameLength);
    m_colour->addItems({tr("Black (moves first)"), tr("White")});
    m_port->setRange(firstFreePort, std::numeric_limits<quint16>::max());
    m_port->setValue(settings.value(portKey, net::defaultPort).toInt());
    replacePlayers({{tr("Your &name:"), m_name}, {tr("&You play:"), m_colour}, {tr("Por&t:"), m_port}});
    connect(this, &QDialog::accepted, this, [this, &settings] {
        settings.setValue(networkNameKey, m_name->text());
        settings.setValue(portKey, m_port->value());
    });
}

net::Ticket HostDialog::ticket() const
{
    GameSetup chosen = setup();
    (m_colour->currentIndex() == 0 ? chosen.white : chosen.black) = PlayerChoice::remote();
    net::Ticket ticket = net::Ticket::forHost(chosen, QDateTime::currentDateTime());
    ticket.name = m_name->text();
    ticket.port = static_cast<quint16>(m_port->value());
    return ticket;
}

} // namespace wuzi
