#include "ui/kit/theme.h"

#include <cmath>

namespace wuzi {

const Theme& Theme::light()
{
    static const Theme theme{.ground = 0xF6F4F0,
                             .frame = 0xEBE7E0,
                             .card = 0xFFFFFF,
                             .line = 0xDCD7CE,
                             .ink = 0x23211E,
                             .quietInk = 0x645F57,
                             .accent = 0x1D6F5C,
                             .onAccent = 0xFFFFFF,
                             .accentTint = 0xE1F0EB,
                             .error = 0xB8372B,
                             .errorTint = 0xFBEAE7,
                             .warning = 0xD99A14};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.ground = 0x1E1D1B,
                             .frame = 0x161514,
                             .card = 0x2A2926,
                             .line = 0x45433E,
                             .ink = 0xECE9E3,
                             .quietInk = 0xAEA99F,
                             .accent = 0x56BFA2,
                             .onAccent = 0x10201B,
                             .accentTint = 0x203A33,
                             .error = 0xF2867A,
                             .errorTint = 0x422624,
                             .warning = 0xE8B020};
    return theme;
}

const Theme& Theme::of(const QPalette& palette)
{
    const bool isDark = palette.color(QPalette::Window).lightness() <
                        palette.color(QPalette::Active, QPalette::WindowText).lightness();
    return isDark ? dark() : light();
}

QPalette Theme::palette() const
{
    QPalette palette(card, ground);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, blended(ink, ground, 0.58F));
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::AlternateBase, blended(card, ground, 0.5F));
    palette.setColor(QPalette::PlaceholderText, quietInk);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Mid, line);
    // Labels take their colour by role, so the error colour needs one that nothing else uses.
    palette.setColor(QPalette::BrightText, error);
    return palette;
}

QColor blended(const QColor& from, const QColor& to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

} // namespace wuzi
