#include "ui/terminal/screen_game.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/terminal/opponent.h"

#include <QSocketNotifier>
#include <QTimer>

#include "core/record/formats/sgf_values.h"
#include <algorithm>
#include <unistd.h>

namespace wuzi {
namespace {

using Ink = Screen::Ink;

constexpr int rowLabelWidth = 3;
constexpr int narrowestText = 24;
constexpr int chatLines = 3;
/// A resize arrives as a signal to ncurses and not as input, so it has to be asked for.
constexpr std::chrono::milliseconds resizeInterval{250};

constexpr char32_t controlKey(char letter)
{
    return letter - 'a' + 1;
}

/// A point takes two columns, which looks square; the second holds brackets.
QSize areaOf(const Board& board)
{
    return {rowLabelWidth + 2 * board.size() + 1, board.size() + 1};
}

} // namespace

ScreenGame::ScreenGame(Commands& commands, Screen& screen)
    : m_commands(commands),
      m_screen(screen),
      m_cursor(commands.model().position().board().centre()),
      m_remark(commands.situation())
{
    connect(&commands.table().clock(), &GameClock::ticked, this, &ScreenGame::draw);
    connect(&commands, &Commands::remark, this, [this](const QString& text) {
        m_remark = text;
        m_reply.clear();
        draw();
    });
    connect(&commands, &Commands::reply, this, [this](const QString& text) {
        m_reply = printable(text);
        draw();
    });
    connect(&commands, &Commands::chatted, this, [this](const QString& line) {
        m_chat = m_chat.mid(m_chat.size() < chatLines ? 0 : 1) << line;
        draw();
    });
    connect(&commands.network(), &net::NetworkGame::changed, this, &ScreenGame::draw);
    connect(&commands.network(), &net::NetworkGame::failed, &m_loop, &QEventLoop::quit);
    connect(&commands.table(), &Table::changed, this, &ScreenGame::draw);
    connect(&commands.model(), &GameModel::gameStarted, this,
            [this] { m_cursor = m_commands.model().position().board().centre(); });
    connect(&commands, &Commands::hinted, this, [this](Point point) { m_cursor = point; });
    connect(&commands, &Commands::quitRequested, &m_loop, &QEventLoop::quit);
}

void ScreenGame::run()
{
    const QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    connect(&input, &QSocketNotifier::activated, this, &ScreenGame::takeKeys);
    QTimer resizes;
    connect(&resizes, &QTimer::timeout, this, &ScreenGame::takeKeys);
    resizes.start(resizeInterval);
    draw();
    m_loop.exec();
}

void ScreenGame::takeKeys()
{
    if (isatty(STDIN_FILENO) == 0)
        m_loop.quit();
    while (m_loop.isRunning()) {
        const auto key = m_screen.takeKey();
        if (!key)
            return;
        takeKey(*key);
        draw();
    }
}

void ScreenGame::takeKey(const Screen::Key& key)
{
    using Kind = Screen::Key::Kind;
    switch (key.kind) {
    case Kind::Left: moveCursor({-1, 0}, key.hasShift); break;
    case Kind::Right: moveCursor({1, 0}, key.hasShift); break;
    case Kind::Up: moveCursor({0, 1}, key.hasShift); break;
    case Kind::Down: moveCursor({0, -1}, key.hasShift); break;
    case Kind::Enter: enter(); break;
    case Kind::Backspace: m_typed.chop(1); break;
    case Kind::Escape: m_typed.clear(); break;
    case Kind::Hint: m_commands.run("hint"); break;
    case Kind::Character: takeCharacter(key.character); break;
    case Kind::Other: break;
    }
}

void ScreenGame::takeCharacter(char32_t character)
{
    switch (character) {
    case controlKey('c'):
    case controlKey('d'):
    case controlKey('q'): m_commands.run("quit"); break;
    case controlKey('b'): m_commands.run("pause"); break;
    case controlKey('n'): m_commands.run("new"); break;
    case controlKey('z'): m_commands.run("undo"); break;
    case controlKey('y'): m_commands.run("redo"); break;
    default:
        if (character == U' ' && m_typed.isEmpty())
            enter();
        else if (QChar::isPrint(character) && m_typed.size() < Commands::maxLength)
            m_typed += QString::fromUcs4(&character, 1);
    }
}

void ScreenGame::moveCursor(Direction step, bool isFast)
{
    m_typed.clear();
    m_cursor = m_commands.model().position().board().nearest(m_cursor + step * (isFast ? 4 : 1));
}

void ScreenGame::enter()
{
    const QString typed = std::exchange(m_typed, {});
    if (const auto move = readMove(typed);
        move && !move->isPass() && m_commands.model().position().board().contains(move->point()))
        m_cursor = move->point();
    m_commands.run(typed.isEmpty() ? toQString(m_cursor) : typed);
}

void ScreenGame::draw()
{
    const QSize board = areaOf(m_commands.model().position().board());
    const QSize room = m_screen.size();
    m_screen.clear();
    if (room.width() < board.width() || room.height() < board.height()) {
        const QString advice = tr("The terminal is too small: the board needs %1 columns and %2 rows.");
        drawText({0, m_screen.writeWrapped({0, 0}, advice.arg(board.width()).arg(board.height()))});
    } else {
        drawBoard();
        const bool fitsBeside =
            room.width() >= board.width() + narrowestText || room.height() < board.height() + 3;
        drawText(fitsBeside ? QPoint(board.width() + 2, 0) : QPoint(0, board.height()));
    }
    m_screen.show();
}

void ScreenGame::drawBoard()
{
    const GameModel& model = m_commands.model();
    const int size = model.position().board().size();
    const auto placeOf = [size](Point point) {
        return QPoint(rowLabelWidth + 1 + 2 * point.column, size - 1 - point.row);
    };
    for (int line = 0; line < size; ++line) {
        const QPoint place = placeOf({line, line});
        m_screen.write({0, place.y()}, QString::number(line + 1).rightJustified(2));
        m_screen.write({place.x(), size}, QChar(u'a' + line));
        m_screen.write({rowLabelWidth, place.y()}, QString(2 * size + 1, u' '), Ink::Grid);
    }
    // The cursor keeps to its own point, since neighbours share the columns that hold the brackets.
    const auto drawPoint = [&](Point point, const Glyph& glyph) {
        m_screen.write(placeOf(point), glyph.text, glyph.ink);
        if (point == m_cursor && (m_commands.isStudying() || !model.outcome().isOver()))
            m_screen.highlight(placeOf(point), glyph.ink);
    };
    for (const Point point : model.position().board().points())
        drawPoint(point, glyphOf(model.position().board().at(point)));
    for (const Foul& foul : model.position().fouls())
        drawPoint(foul.point, {"x", Ink::Signal});
    for (const Point offer : model.opening().offers())
        drawPoint(offer, {"5", Ink::Signal});

    const auto bracket = [&](Point point, QChar left, QChar right) {
        m_screen.write(placeOf(point) - QPoint(1, 0), left, Ink::Signal);
        m_screen.write(placeOf(point) + QPoint(1, 0), right, Ink::Signal);
    };
    if (const auto last = model.record().tree.move(model.currentNode()); last && !last->isPass())
        bracket(last->point(), u'(', u')');
    for (const Point point : model.position().outcome().line)
        bracket(point, u'=', u'=');
    for (const QString& mark :
         m_commands.isStudying() ? net::marksAt(model.record(), model.currentNode()) : net::Marks())
        bracket(fromSgfPoint(mark.section(u':', 1, 1), size).value(), u'<', u'>');
}

ScreenGame::Glyph ScreenGame::glyphOf(Stone stone) const
{
    // Without colour, a filled circle would be white on most terminals and black on the rest.
    const bool isFancy = m_screen.hasColour() && Screen::hasUnicode();
    switch (stone) {
    case Stone::Black: return {isFancy ? "●" : "@", Ink::BlackStone};
    case Stone::White: return {isFancy ? "●" : "$", Ink::WhiteStone};
    case Stone::None: break;
    }
    return {isFancy ? "·" : ".", Ink::Grid};
}

int ScreenGame::drawPlayers(QPoint place)
{
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const Glyph stone = glyphOf(colour);
        const int next = m_screen.write(place, u' ' + stone.text + u' ', stone.ink);
        m_screen.write({next + 1, place.y()}, m_commands.player(colour));
        ++place.ry();
    }
    return place.y();
}

void ScreenGame::drawText(QPoint place)
{
    const Table& table = m_commands.table();
    const auto paragraph = [&](const QString& text, Ink ink) {
        place.setY(m_screen.writeWrapped(place, text, ink));
    };
    // Under the board there may be few rows, and the prompt needs them more.
    const bool isBesideBoard = place.x() > 0;
    if (isBesideBoard)
        place.setY(drawPlayers(place) + 1);
    paragraph(m_remark, Ink::Strong);
    for (const QString& line : QStringList{m_commands.choices(), m_commands.clocks()} +
                                   m_commands.networkStatus().split(u'\n') + m_chat) {
        if (!line.isEmpty())
            paragraph(line, Ink::Plain);
    }
    paragraph("> " + (m_typed.isEmpty() ? toQString(m_cursor) : m_typed + u'_'), Ink::Plain);
    paragraph(m_reply.isEmpty() && table.isThinking() && !table.isShared() ? tr("Thinking…") : m_reply,
              Ink::Strong);
    if (table.wins(Stone::Black) + table.wins(Stone::White) > 0)
        paragraph(Wording::score(table.wins(Stone::Black), table.wins(Stone::White)), Ink::Plain);
    if (!isBesideBoard)
        place.setY(drawPlayers(place));
    // Kept in one place where there is room, so that it does not jump as the messages change.
    place.setY(std::max(place.y() + 1, 9));
    paragraph(tr("Arrows and Enter place a stone, or type a point such as h8."), Ink::Faint);
    if (!m_commands.hasFriend())
        paragraph(tr("Ctrl+Z undo, Ctrl+Y redo, F2 hint, Ctrl+N new game, Ctrl+C quit."), Ink::Faint);
    paragraph(m_commands.help(), Ink::Faint);
    if (!m_commands.hasFriend())
        paragraph(Opponent::help(), Ink::Faint);
}

} // namespace wuzi
