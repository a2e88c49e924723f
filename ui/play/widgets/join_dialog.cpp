#include "ui/play/widgets/join_dialog.h"

#include "core/text/wording.h"
#include "ui/kit/clear_style.h"
#include "ui/kit/widget_style.h"
#include "ui/play/widgets/host_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* lastPlaceKey = "network/place";

} // namespace

JoinDialog::JoinDialog(net::Finder* finder, QSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_games(new QListWidget(this)),
      m_address(new QLineEdit(settings.value(lastPlaceKey).toString(), this)),
      m_code(new QLineEdit(this)),
      m_name(new QLineEdit(settings.value(networkNameKey).toString(), this)),
      m_advice(plainLabel(this))
{
    setWindowTitle(tr("Join a game"));
    finder->setParent(this);
    m_games->setAccessibleName(withoutMenuMarkup(tr("&Games nearby:")));
    m_games->setFixedSize(fontMetrics().height() * 24, fontMetrics().lineSpacing() * 6);
    auto* searching = new QLabel(tr("Looking for games…"), m_games->viewport());
    (new QVBoxLayout(m_games->viewport()))->addWidget(searching, 0, Qt::AlignCenter);
    m_address->setPlaceholderText("192.168.1.5");
    m_code->setMaxLength(net::Ticket::maxCodeLength);
    m_name->setMaxLength(net::maxNameLength);
    m_advice->setText(tr("Your friend hosts a game, and tells you the code. If the game is not listed, type "
                         "its address too."));
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    setTextSize(m_code, TextSize::Heading);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Join"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Games nearby:"), m_games);
    form->addRow(tr("&Address:"), m_address);
    form->addRow(tr("C&ode:"), m_code);
    form->addRow(tr("Your &name:"), m_name);
    form->addRow(m_advice);
    form->addRow(quietLabel(this, tr("Across the internet, the host has to forward a port on their router, "
                                     "and you type their public address.")));
    form->addRow(buttons);
    m_code->setFocus();

    connect(finder, &net::Finder::changed, this, [this, finder, searching] {
        searching->setVisible(finder->sightings().isEmpty());
        listGames(finder->sightings());
    });
    connect(m_games, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_address->setText(item->data(Qt::UserRole).toString());
    });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &settings] { tryToAccept(settings); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::optional<net::Ticket> JoinDialog::ticket() const
{
    auto ticket = net::Ticket::forGuest(m_address->text());
    const QString code = net::Ticket::normalCode(m_code->text());
    if (!ticket || code.isEmpty())
        return std::nullopt;
    ticket->code = code;
    ticket->name = m_name->text();
    return ticket;
}

void JoinDialog::listGames(const QList<net::Sighting>& sightings)
{
    const QString chosen = m_address->text();
    m_games->clear();
    for (const net::Sighting& game : sightings) {
        QStringList facts{game.hostName, Wording::variant(game.variant), game.place};
        facts.removeAll(QString());
        auto* item = new QListWidgetItem(facts.join(" · "), m_games);
        item->setData(Qt::UserRole, game.place);
        if (game.place == chosen || (sightings.size() == 1 && !m_address->isModified()))
            m_games->setCurrentItem(item);
    }
}

void JoinDialog::tryToAccept(QSettings& settings)
{
    if (ticket()) {
        settings.setValue(lastPlaceKey, m_address->text());
        settings.setValue(networkNameKey, m_name->text());
        return accept();
    }
    const bool hasAddress = net::Ticket::forGuest(m_address->text()).has_value();
    if (hasAddress)
        mark(m_code, tr("Type the code that the host’s screen shows."));
    else
        mark(m_address, tr("Choose a game, or type the address that the host’s screen shows."));
}

void JoinDialog::markWrongCode(const QString& code)
{
    m_code->setText(code);
    mark(m_code, tr("That code is wrong. Ask for the one on the host’s screen."));
}

void JoinDialog::mark(QLineEdit* field, const QString& advice)
{
    for (QLineEdit* each : {m_address, m_code}) {
        each->setProperty(ClearStyle::errorProperty, each == field);
        each->setAccessibleDescription(each == field ? advice : QString());
    }
    m_advice->setText("✕ " + advice);
    m_advice->setForegroundRole(QPalette::BrightText);
    field->setFocus();
    field->selectAll();
    update();
}

} // namespace wuzi
