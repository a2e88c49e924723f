#include "ui/settings/colour_scheme.h"

#include <QApplication>

namespace wuzi {
namespace {

constexpr const char* schemeKey = "view/colours";

} // namespace

ColourScheme::ColourScheme(Shell& shell) : Feature(shell), m_systemPalette(QApplication::palette())
{
    for (const auto& [command, name] : {std::pair{Command::SystemColours, ""},
                                        {Command::LightColours, "light"},
                                        {Command::DarkColours, "dark"}}) {
        const QString scheme = name;
        const auto choose = [this, scheme] {
            settings().setValue(schemeKey, scheme);
            apply();
        };
        bind(command, {.run = choose, .isChecked = [this, scheme] {
                           return settings().value(schemeKey).toString() == scheme;
                       }});
    }
    apply();
}

ColourScheme::~ColourScheme()
{
    QApplication::setPalette(m_systemPalette);
}

void ColourScheme::apply()
{
    const QString scheme = settings().value(schemeKey).toString();
    const Theme& theme = scheme == u"light"  ? Theme::light()
                         : scheme == u"dark" ? Theme::dark()
                                             : Theme::of(m_systemPalette);
    QApplication::setPalette(theme.palette());
}

} // namespace wuzi
