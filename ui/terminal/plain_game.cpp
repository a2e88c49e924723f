#include "ui/terminal/plain_game.h"

#include "core/game/opening_record.h"
#include "core/record/move_text.h"
#include "core/support/line_reader.h"
#include "core/text/wording.h"
#include "ui/terminal/line_feed.h"
#include "ui/terminal/opponent.h"

namespace wuzi {
namespace {

QChar plainSymbol(Stone stone)
{
    return stone == Stone::Black ? u'@' : stone == Stone::White ? u'$' : u'*';
}

/// Numbers from 0 along the top and the left, and the usual letters and row numbers opposite them.
QString plainBoard(const Board& board)
{
    const auto row = [&](const QString& left, const auto& cell, const QString& right = {}) {
        QString text = left.rightJustified(2);
        for (int column = 0; column < board.size(); ++column)
            text += QString(cell(column)).rightJustified(3);
        return text + (right.isEmpty() ? right : right.rightJustified(4)) + u'\n';
    };
    QString text = row({}, [](int column) { return QString::number(column); });
    for (int fromTop = 0; fromTop < board.size(); ++fromTop) {
        const int fromBottom = board.size() - 1 - fromTop;
        text += row(
            QString::number(fromTop),
            [&](int column) {
                return plainSymbol(board.at({column, fromBottom}));
            },
            QString::number(fromBottom + 1));
    }
    return text + row({}, [](int column) { return QChar(u'a' + column); });
}

} // namespace

PlainGame::PlainGame(Commands& commands, bool echoesInput) : m_commands(commands), m_echoesInput(echoesInput)
{
    connect(&commands, &Commands::remark, this, [this] { m_hasChanged = true; });
    connect(&commands, &Commands::reply, this, &PlainGame::showLine);
    connect(&commands, &Commands::quitRequested, this, [this] { m_hasQuit = true; });
    // A quick computer can move twice between two turns of the loop in run().
    connect(&commands.model(), &GameModel::moveMade, this, &PlainGame::showBoardIfChanged);
    connect(&commands.model(), &GameModel::changed, this, [this, previous = NodeId::None]() mutable {
        const GameModel& model = m_commands.model();
        const NodeId node = model.currentNode();
        const bool isForward = std::exchange(previous, node) == model.record().tree.parent(node);
        if (isForward && !model.record().tree.move(node) && actAt(model.record(), node))
            showBoardIfChanged();
    });
}

void PlainGame::run()
{
    m_out << tr("Type a point such as h8, or a row and a column counted from 0, such as 7 7.") << '\n'
          << m_commands.help() << '\n';
    showNotice(tr("On the board, @ is Black, $ is White and * is an empty point."));
    if (m_commands.hasFriend()) {
        runConnected();
    } else {
        showNotice(Opponent::help());
        runAlone();
    }
}

void PlainGame::runAlone()
{
    const GameModel& model = m_commands.model();
    LineReader input(Commands::maxLength);
    while (!m_hasQuit) {
        QCoreApplication::processEvents();
        showBoardIfChanged();
        if (model.outcome().isOver()) {
            m_out << Wording::result(model.outcome()) << Qt::endl;
            return;
        }
        if (m_commands.isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            continue;
        }
        showPrompt();
        const auto line = input.next();
        if (m_echoesInput || !line)
            m_out << printable(line.value_or(QString())) << Qt::endl;
        if (!line)
            return;
        if (!line->trimmed().isEmpty())
            m_commands.run(*line);
    }
}

/// A script's moves wait for its turn, and so does the end of its input. It ends with the game, where a
/// person can go on to a rematch.
void PlainGame::runConnected()
{
    using State = net::NetworkGame::State;
    const net::NetworkGame& network = m_commands.network();
    const bool isScript = m_echoesInput;
    LineFeed input(4 * Commands::maxLength);
    connect(&m_commands, &Commands::chatted, this, &PlainGame::showLine);
    while (!m_hasQuit) {
        const bool isOver = showNetworkGame();
        const bool isConnected = network.state() == State::Connected;
        const bool isUsersTurn = isConnected && !m_commands.isBusy();
        const bool isAlone =
            !isConnected && network.state() != State::Calling && network.ticket().player.isHuman();
        if (network.state() == State::Off || (isOver && isScript) ||
            (input.isAtEnd() && (!isScript || isUsersTurn || isAlone)))
            return;
        const auto& line = input.peek();
        if (!line || (isScript && !isUsersTurn && (!isConnected || Commands::takesTurn(*line)))) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            continue;
        }
        if (m_echoesInput)
            m_out << printable(*line) << Qt::endl;
        m_isAtPrompt = false;
        if (const QString text = input.take(); !text.trimmed().isEmpty())
            m_commands.run(text);
    }
}

bool PlainGame::showNetworkGame()
{
    using State = net::NetworkGame::State;
    const State state = m_commands.network().state();
    if (const QString status = m_commands.networkStatus(); status != m_shownStatus) {
        m_shownStatus = status;
        for (const QString& line : status.split(u'\n', Qt::SkipEmptyParts))
            showLine(line);
    }
    if (m_commands.isStudying())
        showBoardIfChanged();
    if (m_commands.isStudying() || m_commands.network().ticket().isLesson || !m_commands.table().isShared() ||
        state == State::Calling)
        return false;
    const Outcome outcome = m_commands.model().outcome();
    showBoardIfChanged();
    if (outcome.isOver() && !m_hasShownResult)
        showLine(Wording::result(outcome));
    m_hasShownResult = outcome.isOver();
    if (!outcome.isOver() && state == State::Connected && !m_commands.isBusy() && !m_isAtPrompt) {
        m_isAtPrompt = true;
        showPrompt();
    }
    return outcome.isOver();
}

void PlainGame::showLine(const QString& text)
{
    m_out << (std::exchange(m_isAtPrompt, false) ? "\n" : "") << printable(text) << Qt::endl;
}

/// On standard error, because scripts read standard output line by line.
void PlainGame::showNotice(const QString& text)
{
    m_out.flush();
    QTextStream(stderr) << text << Qt::endl;
}

void PlainGame::showPlayersIfChanged()
{
    const QString black = m_commands.player(Stone::Black);
    const QString white = m_commands.player(Stone::White);
    const bool isNameless = black == Wording::colour(Stone::Black) && white == Wording::colour(Stone::White);
    const QString players =
        isNameless ? tr("Two players take turns at this keyboard.") : black + " · " + white;
    if (players != m_shownPlayers)
        showNotice(players);
    m_shownPlayers = players;
}

void PlainGame::showPrompt()
{
    const GameModel& model = m_commands.model();
    if (model.opening().isOver())
        m_out << tr("%1: ").arg(Wording::toMove(model.position().toMove())) << Qt::flush;
    else
        m_out << printable(m_commands.prompt() + u' ' + m_commands.choices()).trimmed() << "\n> "
              << Qt::flush;
}

void PlainGame::showBoardIfChanged()
{
    if (!m_hasChanged)
        return;
    m_hasChanged = false;
    const GameModel& model = m_commands.model();
    m_isAtPrompt = false;
    m_out << '\n';
    if (!m_commands.isStudying())
        showPlayersIfChanged();
    m_out << plainBoard(model.position().board()) << m_commands.lastEvent() << '\n';
    QStringList forbidden;
    for (const Foul& foul : model.position().fouls())
        forbidden << toQString(foul.point);
    if (!forbidden.isEmpty())
        m_out << tr("Forbidden: %1").arg(forbidden.join(u' ')) << '\n';
    if (const QString clocks = m_commands.clocks(); !clocks.isEmpty())
        m_out << clocks << '\n';
    if (const QString ending = Wording::ending(model.outcome()); !ending.isEmpty())
        m_out << ending << '\n';
    m_out.flush();
}

} // namespace wuzi
