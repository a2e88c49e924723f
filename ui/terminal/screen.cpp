#include "ui/terminal/screen.h"

#include <QTextBoundaryFinder>

#include <cstdlib>
#include <cwchar>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace wuzi {
namespace {

int displayWidth(const QString& text)
{
    int width = 0;
    for (const wchar_t character : text.toStdWString())
        width += std::abs(wcwidth(character));
    return width;
}

/// Stones are black and white on a wooden ground, whatever the terminal's own colours are.
void defineColours()
{
    start_color();
    use_default_colors();
    const bool isRich = COLORS >= 256;
    const short wood = isRich ? 179 : COLOR_YELLOW;
    const auto define = [wood](Screen::Ink ink, short colour) {
        init_pair(static_cast<short>(ink), colour, wood);
    };
    define(Screen::Ink::Grid, isRich ? 94 : COLOR_BLACK);
    define(Screen::Ink::BlackStone, isRich ? 16 : COLOR_BLACK);
    define(Screen::Ink::WhiteStone, isRich ? 231 : COLOR_WHITE);
    define(Screen::Ink::Signal, isRich ? 160 : COLOR_RED);
    define(Screen::Ink::Cursor, isRich ? 19 : COLOR_BLUE);
}

int attributesOf(Screen::Ink ink)
{
    const int colour = has_colors() ? COLOR_PAIR(static_cast<int>(ink)) : 0;
    switch (ink) {
    case Screen::Ink::Plain: return A_NORMAL;
    case Screen::Ink::Strong: return A_BOLD;
    case Screen::Ink::Faint: return A_DIM;
    case Screen::Ink::Grid:
    case Screen::Ink::BlackStone: return colour;
    default: return colour | A_BOLD;
    }
}

Screen::Key functionKey(wint_t code)
{
    using Kind = Screen::Key::Kind;
    switch (code) {
    case KEY_LEFT: return {Kind::Left};
    case KEY_RIGHT: return {Kind::Right};
    case KEY_UP: return {Kind::Up};
    case KEY_DOWN: return {Kind::Down};
    case KEY_SLEFT: return {.kind = Kind::Left, .hasShift = true};
    case KEY_SRIGHT: return {.kind = Kind::Right, .hasShift = true};
    case KEY_SR: return {.kind = Kind::Up, .hasShift = true};
    case KEY_SF: return {.kind = Kind::Down, .hasShift = true};
    case KEY_ENTER: return {Kind::Enter};
    case KEY_BACKSPACE: return {Kind::Backspace};
    case KEY_F(2): return {Kind::Hint};
    default: return {};
    }
}

} // namespace

Screen::Screen() : m_screen(newterm(nullptr, stdout, stdin))
{
    m_isUsable = m_screen && tigetstr("cup") != nullptr;
    if (!m_isUsable)
        return;
    // Raw, so that Ctrl+C and Ctrl+Z arrive as keys.
    raw();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(50);
    curs_set(0);
    if (has_colors())
        defineColours();
}

Screen::~Screen()
{
    if (m_screen) {
        endwin();
        delscreen(m_screen);
    }
}

bool Screen::hasColour() const
{
    return has_colors();
}

bool Screen::hasUnicode()
{
    return MB_CUR_MAX > 1;
}

QSize Screen::size() const
{
    return {COLS, LINES};
}

void Screen::clear()
{
    erase();
}

int Screen::write(QPoint place, const QString& text, Ink ink)
{
    QString fitting = text;
    while (!fitting.isEmpty() && place.x() + displayWidth(fitting) > COLS)
        fitting.chop(1);
    attrset(attributesOf(ink));
    mvaddwstr(place.y(), place.x(), fitting.toStdWString().c_str());
    return place.x() + displayWidth(fitting);
}

int Screen::writeWrapped(QPoint place, const QString& text, Ink ink)
{
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    QPoint next = place;
    for (qsizetype start = 0; breaks.toNextBoundary() >= 0; start = breaks.position()) {
        const QString word = text.mid(start, breaks.position() - start);
        if (next.x() > place.x() && next.x() + displayWidth(word.trimmed()) > COLS)
            next = {place.x(), next.y() + 1};
        next.setX(write(next, word, ink));
    }
    return next.y() + 1;
}

void Screen::show()
{
    refresh();
}

std::optional<Screen::Key> Screen::takeKey()
{
    constexpr wint_t escape = 27;
    constexpr wint_t rubOut = 127;
    wint_t code = 0;
    const int result = get_wch(&code);
    if (result == ERR)
        return std::nullopt;
    if (result == KEY_CODE_YES)
        return functionKey(code);
    switch (code) {
    case L'\n':
    case L'\r': return Key{Key::Kind::Enter};
    case L'\b':
    case rubOut: return Key{Key::Kind::Backspace};
    case escape: return Key{Key::Kind::Escape};
    default: return Key{Key::Kind::Character, code};
    }
}

} // namespace wuzi
