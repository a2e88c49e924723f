#include "ui/settings/language_menu.h"

#include <QActionGroup>

namespace wuzi {

LanguageMenu::LanguageMenu(Shell& shell, Language& language) : Feature(shell)
{
    const auto choose = [this, &language](const QString& code) {
        language.select(code);
        settings().setValue(settingKey, language.selected());
    };
    auto* group = new QActionGroup(this);
    bind(Command::SystemLanguage, {.run = [choose] { choose({}); },
                                   .isChecked = [&language] { return language.selected().isEmpty(); }});
    group->addAction(shell.action(Command::SystemLanguage));
    for (const Language::Choice& choice : Language::choices()) {
        QAction* action =
            shell.menu(Command::LanguageMenu)->addAction(choice.menuText, this, [choose, code = choice.code] {
                choose(code);
            });
        group->addAction(action)->setData(choice.code);
        action->setCheckable(true);
        const auto follow = [action, &language] {
            action->setChecked(action->data() == language.selected());
        };
        connect(&shell, &Shell::retranslated, action, follow);
        follow();
    }
}

} // namespace wuzi
