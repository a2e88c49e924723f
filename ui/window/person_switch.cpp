#include "ui/window/person_switch.h"

#include "ui/settings/people_dialog.h"

namespace wuzi {

PersonSwitch::PersonSwitch(Shell& shell, const Table& table) : Feature(shell), m_table(table)
{
    bindAnywhere(Command::People, {[this] { choose(); }, [this] { return !m_table.isNetworkGameOn(); }});
    connect(&people(), &People::changed, &shell, &Shell::refresh);
}

void PersonSwitch::choose()
{
    // A rematch would be the new person's game, with the name and the score of the old one.
    if (m_table.link().isActive)
        return m_refusal.show(tr("Your friend can still ask for a rematch. Leave the network game before "
                                 "you switch person."));
    m_refusal.close();
    openDialog(new PeopleDialog(people(), &window()));
}

} // namespace wuzi
