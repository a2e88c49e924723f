#include "ui/window/colour_scheme.h"

#include "ui/kit/widget_style.h"

#include <QActionGroup>
#include <QApplication>

namespace wuzi {
namespace {

constexpr const char* schemeKey = "view/colours";

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& highlight)
{
    QPalette palette(blended(window, Qt::white, 0.07F), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(text, window, 0.55F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blended(base, window, 0.5F));
    palette.setColor(QPalette::PlaceholderText, blended(text, base, 0.35F));
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// A palette with no colour set leaves them all to the system.
QPalette paletteNamed(const QString& scheme)
{
    if (scheme == u"light")
        return paletteOf(0xF1EFEB, Qt::white, 0x22201D, 0x2F74C0);
    if (scheme == u"dark")
        return paletteOf(0x2B2A28, 0x1E1D1B, 0xE6E3DE, 0x3B7DC6);
    QPalette system;
    system.setResolveMask(0);
    return system;
}

} // namespace

ColourScheme::ColourScheme(Shell& shell) : Feature(shell)
{
    auto* group = new QActionGroup(this);
    for (const auto& [command, name] : {std::pair{Command::SystemColours, ""},
                                        {Command::LightColours, "light"},
                                        {Command::DarkColours, "dark"}}) {
        const QString scheme = name;
        const auto choose = [this, scheme] {
            settings().setValue(schemeKey, scheme);
            QApplication::setPalette(paletteNamed(scheme));
        };
        bind(command, {.run = choose, .isChecked = [this, scheme] {
                           return settings().value(schemeKey).toString() == scheme;
                       }});
        group->addAction(shell.action(command));
    }
    if (const QString stored = settings().value(schemeKey).toString(); !stored.isEmpty())
        QApplication::setPalette(paletteNamed(stored));
}

} // namespace wuzi
