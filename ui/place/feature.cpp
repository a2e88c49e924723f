#include "ui/place/feature.h"

namespace wuzi {

Feature::Feature(Shell& shell, Place* place) : QObject(&shell), m_shell(shell), m_place(place)
{
    connect(&shell, &Shell::retranslated, this, [this] { updateTexts(); });
}

void Feature::followSetting(Command setting, const std::function<void(bool)>& apply)
{
    apply(m_shell.isOn(setting));
    connect(&m_shell, &Shell::settingChanged, this, [setting, apply](Command changed, bool isOn) {
        if (changed == setting)
            apply(isOn);
    });
}

} // namespace wuzi
