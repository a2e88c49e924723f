#include "ui/play/widgets/player_box.h"

namespace wuzi {

PlayerBox::PlayerBox(const QStringList& engines, bool offersPerson, QWidget* parent) : QComboBox(parent)
{
    const auto add = [this](const QString& text, const PlayerChoice& choice) {
        addItem(text, choice.toString());
    };
    if (offersPerson)
        add(tr("Human"), {});
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level)
        add(tr("Computer: %1").arg(PlayerChoice::computer(level).programName()),
            PlayerChoice::computer(level));
    for (const QString& name : engines)
        add(tr("Engine: %1").arg(name), {PlayerChoice::Kind::Engine, 0, name});
    setMaxVisibleItems(20);
}

void PlayerBox::setChoice(const PlayerChoice& choice)
{
    if (const int index = findData(PlayerChoice{choice.kind, choice.level, choice.engine}.toString());
        index >= 0)
        setCurrentIndex(index);
}

} // namespace wuzi
