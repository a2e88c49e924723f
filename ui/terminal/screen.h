#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <optional>

struct screen;

namespace wuzi {

/// The terminal as a grid of characters, through ncurses. It is restored when this is destroyed.
class Screen {
public:
    enum class Ink : std::uint8_t { Plain, Strong, Faint, Grid, BlackStone, WhiteStone, Signal };

    struct Key {
        enum class Kind : std::uint8_t {
            Character,
            Left,
            Right,
            Up,
            Down,
            Enter,
            Backspace,
            Escape,
            Hint,
            Other
        };
        Kind kind = Kind::Other;
        /// Ctrl with a letter gives 1 to 26.
        char32_t character = 0;
        bool hasShift = false;
    };

    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// False if the terminal cannot move its cursor; nothing else may be called then.
    bool isUsable() const { return m_isUsable; }
    /// False too where the user has set NO_COLOR.
    bool hasColour() const { return m_hasColour; }
    /// Whether the locale can show characters beyond ASCII.
    static bool hasUnicode();
    QSize size() const;

    void clear();
    /// Cuts `text` at the right edge. Returns the column after it.
    int write(QPoint place, const QString& text, Ink ink = Ink::Plain) const;
    /// Wraps `text` between place.x() and the right edge. Returns the row after it.
    int writeWrapped(QPoint place, const QString& text, Ink ink = Ink::Plain) const;
    /// Sets off the one character at `place`, which was written in `ink`, from its neighbours.
    void highlight(QPoint place, Ink ink) const;
    void show();

    /// Empty when none is waiting. A resize gives Kind::Other.
    std::optional<Key> takeKey();

private:
    ::screen* m_screen = nullptr;
    bool m_isUsable = false;
    bool m_hasColour = false;
};

} // namespace wuzi
