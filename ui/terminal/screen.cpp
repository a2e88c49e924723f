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

short colourPair(Screen::Ink ink, bool isHighlighted)
{
    return static_cast<short>(2 * static_cast<int>(ink) + (isHighlighted ? 1 : 0));
}

/// Stones are black and white on a wooden ground, whatever the terminal's own colours are.
void defineColours()
{
    start_color();
    use_default_colors();
    const bool isRich = COLORS >= 256;
    const short wood = isRich ? 179 : COLOR_YELLOW;
    const short highlight = isRich ? 38 : COLOR_CYAN;
    const auto define = [&](Screen::Ink ink, short colour) {
        init_pair(colourPair(ink, false), colour, wood);
        init_pair(colourPair(ink, true), colour, highlight);
    };
    define(Screen::Ink::Grid, isRich ? 94 : COLOR_BLACK);
    define(Screen::Ink::BlackStone, isRich ? 16 : COLOR_BLACK);
    define(Screen::Ink::WhiteStone, isRich ? 231 : COLOR_WHITE);
    define(Screen::Ink::Signal, isRich ? 160 : COLOR_RED);
}

int attributesOf(Screen::Ink ink, bool hasColour)
{
    const int colour = hasColour ? COLOR_PAIR(colourPair(ink, false)) : 0;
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
    m_hasColour = has_colors() && qEnvironmentVariableIsEmpty("NO_COLOR");
    if (m_hasColour)
        defineColours();
}

Screen::~Screen()
{
    if (m_screen) {
        endwin();
        delscreen(m_screen);
    }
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

int Screen::write(QPoint place, const QString& text, Ink ink) const
{
    QString fitting = text;
    while (!fitting.isEmpty() && place.x() + displayWidth(fitting) > COLS)
        fitting.chop(1);
    attrset(attributesOf(ink, m_hasColour));
    mvaddwstr(place.y(), place.x(), fitting.toStdWString().c_str());
    return place.x() + displayWidth(fitting);
}

int Screen::writeWrapped(QPoint place, const QString& text, Ink ink) const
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

void Screen::highlight(QPoint place, Ink ink) const
{
    if (m_hasColour)
        mvchgat(place.y(), place.x(), 1, attributesOf(ink, false), colourPair(ink, true), nullptr);
    else
        mvchgat(place.y(), place.x(), 1, A_REVERSE, 0, nullptr);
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
