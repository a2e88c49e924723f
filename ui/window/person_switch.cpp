#include "ui/window/person_switch.h"

#include "ui/settings/people_dialog.h"

#include <QGuiApplication>
#include <QWindow>

namespace wuzi {

PersonSwitch::PersonSwitch(Shell& shell, const Table& table) : Feature(shell), m_table(table)
{
    bindAnywhere(Command::People, {[this] { choose(); }, [this] { return !m_table.isNetworkGameOn(); }});
    connect(&people(), &People::changed, &shell, &Shell::refresh);
    connect(&people(), &People::changed, this, &PersonSwitch::tellIfUnlisted);
    // Also when the user comes back to a dialog.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (focused)
            people().reread();
    });
}

void PersonSwitch::choose()
{
    // A rematch would be the new person's game, with the name and the score of the old one.
    if (m_table.link().isActive)
        return m_refusal.show(tr("Your friend can still ask for a rematch. Leave the network game before "
                                 "you switch person."));
    m_refusal.close();
    people().reread();
    openDialog(new PeopleDialog(people(), &window()));
}

void PersonSwitch::tellIfUnlisted()
{
    if (people().isCurrentListed()) {
        m_told.clear();
        return m_unlisted.close();
    }
    const QString id = people().currentId();
    if (std::exchange(m_told, id) == id)
        return;
    const QString name = people().nameOf(id);
    if (!people().removedIds().contains(id))
        return m_unlisted.show(tr("%1 has been joined to another person in another window. Switch person to "
                                  "go on as that one.")
                                   .arg(name));
    m_unlisted.offer(
        [name] {
            return OfferWords{
                tr("%1 has been taken off the list in another window. You can play on, and all of it is "
                   "kept, but the games count as the first person’s until %1 is brought back.")
                    .arg(name),
                tr("Bring back")};
        },
        [this, id] {
            if (!people().bringBack(id))
                messages().showNotice(tr("The list is full, or someone else has that name by now."));
        });
}

} // namespace wuzi
