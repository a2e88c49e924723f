#include "ui/play/widgets/join_dialog.h"

#include "core/net/invitation.h"
#include "core/text/wording.h"
#include "ui/kit/clear_style.h"
#include "ui/play/widgets/friend_choices.h"
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace wuzi {

JoinDialog::JoinDialog(const net::Surroundings& surroundings, QSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_settings(settings),
      m_server(net::readServer(settings.value(net::serverKey).toString())),
      m_finder(surroundings.neighbours(), surroundings.discoveryPort),
      m_form(new QFormLayout(this)),
      m_code(new QLineEdit(this)),
      m_games(new QListWidget(this)),
      m_name(new QLineEdit(settings.value(networkNameKey).toString(), this)),
      m_advice(plainLabel(this))
{
    setWindowTitle(tr("Join a game"));
    if (m_server.isEmpty())
        m_server = surroundings.server;
    m_code->setMinimumWidth(fontMetrics().height() * 20);
    setTextSize(m_code, TextSize::Heading);
    m_games->setAccessibleName(withoutMenuMarkup(tr("&Games nearby:")));
    m_games->setFixedHeight(fontMetrics().lineSpacing() * 6);
    m_name->setMaxLength(net::maxNameLength);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("&Join"), QDialogButtonBox::AcceptRole)->setDefault(true);

    m_form->addRow(tr("C&ode:"), m_code);
    m_form->addRow(tr("&Games nearby:"), m_games);
    m_form->addRow(tr("Your &name:"), m_name);
    m_form->addRow(m_advice);
    m_form->addRow(buttons);
    m_code->setFocus();
    showAdvice();

    connect(&m_finder, &net::Finder::changed, this, &JoinDialog::listGames);
    connect(m_code, &QLineEdit::textEdited, this, &JoinDialog::showAdvice);
    connect(buttons, &QDialogButtonBox::accepted, this, &JoinDialog::tryToAccept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::optional<net::Ticket> JoinDialog::ticket() const
{
    std::optional<net::Ticket> ticket = net::readInvitation(m_code->text());
    if (!ticket)
        return std::nullopt;
    if (const QListWidgetItem* chosen = m_games->currentItem(); chosen && needsChoice())
        ticket = net::readInvitation(chosen->data(Qt::UserRole).toString() + u' ' + ticket->code)
                     .value_or(*ticket);
    if (ticket->isOnline && ticket->server.isEmpty())
        ticket->server = m_server;
    ticket->name = m_name->text();
    return ticket;
}

void JoinDialog::suggestName(const QString& name)
{
    if (!name.isEmpty())
        m_name->setText(name);
}

QString JoinDialog::typed() const
{
    return m_code->text();
}

bool JoinDialog::needsChoice() const
{
    const std::optional<net::Ticket> read = net::readInvitation(m_code->text());
    return read && !read->isOnline && read->address.isEmpty() && m_games->count() > 1;
}

void JoinDialog::listGames()
{
    const QVariant chosen = m_games->currentIndex().data(Qt::UserRole);
    m_games->clear();
    for (const net::Sighting& game : m_finder.sightings()) {
        auto* item = new QListWidgetItem(game.place + " · " + Wording::variant(game.variant), m_games);
        item->setData(Qt::UserRole, game.place);
        if (chosen == game.place)
            m_games->setCurrentItem(item);
    }
    m_form->setRowVisible(m_games, needsChoice());
}

void JoinDialog::showAdvice()
{
    const std::optional<net::Ticket> read = ticket();
    m_form->setRowVisible(m_games, needsChoice());
    m_code->setProperty(ClearStyle::errorProperty, false);
    m_code->setAccessibleDescription({});
    m_advice->setForegroundRole(QPalette::WindowText);
    m_advice->setText(read && read->isOnline && !read->server.isEmpty()
                          ? tr("You will meet through the server %1.").arg(read->server.host())
                          : tr("Type the code that your friend’s screen shows, or paste their invitation."));
}

void JoinDialog::tryToAccept()
{
    if (!ticket())
        return mark(m_code, tr("That is no code. A code looks like 381204 or 7-381204."));
    if (needsChoice() && !m_games->currentItem())
        return mark(m_games,
                    tr("Several games are nearby. Choose the address that your friend’s screen shows."));
    m_settings.setValue(networkNameKey, m_name->text());
    accept();
}

void JoinDialog::markWrongCode(const QString& text)
{
    m_code->setText(text);
    mark(m_code, tr("That code is wrong. Ask for the one on the host’s screen."));
}

void JoinDialog::mark(QWidget* field, const QString& advice)
{
    m_code->setProperty(ClearStyle::errorProperty, field == m_code);
    field->setAccessibleDescription(advice);
    m_advice->setText("✕ " + advice);
    m_advice->setForegroundRole(QPalette::BrightText);
    field->setFocus();
    m_code->selectAll();
    update();
}

} // namespace wuzi
