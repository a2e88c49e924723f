#include "ui/settings/colour_scheme.h"

#include <QApplication>

namespace wuzi {
namespace {

constexpr const char* schemeKey = "view/colours";

} // namespace

ColourScheme::ColourScheme(Shell& shell)
    : Feature(shell),
      m_systemPalette(QApplication::palette()),
      m_scheme(settings().value(schemeKey).toString())
{
    for (const auto& [command, name] : {std::pair{Command::SystemColours, ""},
                                        {Command::LightColours, "light"},
                                        {Command::DarkColours, "dark"}}) {
        const QString scheme = name;
        const auto choose = [this, scheme] {
            m_scheme = scheme;
            settings().setValue(schemeKey, scheme);
            apply();
        };
        bind(command, {.run = choose, .isChecked = [this, scheme] { return m_scheme == scheme; }});
    }
    apply();
}

ColourScheme::~ColourScheme()
{
    QApplication::setPalette(m_systemPalette);
}

void ColourScheme::apply()
{
    const Theme& theme = m_scheme == u"light"  ? Theme::light()
                         : m_scheme == u"dark" ? Theme::dark()
                                               : Theme::of(m_systemPalette);
    QApplication::setPalette(theme.palette());
}

} // namespace wuzi
