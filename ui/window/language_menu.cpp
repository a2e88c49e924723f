#include "ui/window/language_menu.h"

#include <QActionGroup>

namespace wuzi {

LanguageMenu::LanguageMenu(const WindowParts& parts, Language& language) : Feature(parts)
{
    QMenu* menu = menus().language;
    auto* group = new QActionGroup(this);
    group->addAction(addAction(menu, QT_TR_NOOP("As the &system"), {}, [] {}));
    for (const Language::Choice& choice : Language::choices())
        group->addAction(menu->addAction(choice.menuText))->setData(choice.code);
    for (QAction* action : group->actions()) {
        action->setCheckable(true);
        action->setChecked(action->data().toString() == language.selected());
    }
    connect(group, &QActionGroup::triggered, this, [this, &language](const QAction* action) {
        language.select(action->data().toString());
        settings().setValue(settingKey, language.selected());
    });
}

} // namespace wuzi
