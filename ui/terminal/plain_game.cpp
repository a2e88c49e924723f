#include "ui/terminal/plain_game.h"

#include "core/game/line_reader.h"
#include "core/game/opening_record.h"
#include "core/game/wording.h"
#include "core/record/move_text.h"
#include "ui/terminal/line_feed.h"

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
    connect(&commands, &Commands::reply, this,
            [this](const QString& text) { m_out << printable(text) << Qt::endl; });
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
    if (m_commands.table().link().isActive)
        runConnected();
    else
        runAlone();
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
    const GameModel& model = m_commands.model();
    const net::NetworkGame& network = m_commands.network();
    const bool isScript = m_echoesInput;
    LineFeed input(4 * Commands::maxLength);
    QString shownStatus;
    bool isPrompted = false;
    connect(&m_commands, &Commands::reply, &input, [&] { isPrompted = false; });
    connect(&m_commands, &Commands::chatted, &input, [&](const QString& line) {
        m_out << (std::exchange(isPrompted, false) ? "\n" : "") << "» " << line << Qt::endl;
    });
    while (!m_hasQuit) {
        if (const QString status = m_commands.networkStatus(); std::exchange(shownStatus, status) != status)
            m_out << (std::exchange(isPrompted, false) ? "\n" : "") << status << Qt::endl;
        const bool isSeated = m_commands.table().setup().hasRemote() && network.state() != State::Calling;
        const bool isOver = isSeated && model.outcome().isOver();
        if (isSeated && m_hasChanged) {
            showBoardIfChanged();
            isPrompted = false;
        }
        if (isOver && !isPrompted)
            m_out << Wording::result(model.outcome()) << Qt::endl;
        if (network.state() == State::Off || (isOver && isScript))
            return;
        const bool isUsersTurn = network.state() == State::Connected && !m_commands.isBusy();
        if (isUsersTurn && !isOver && !isPrompted)
            showPrompt();
        isPrompted = isUsersTurn || isOver;

        const bool isAlone =
            network.state() == State::AwaitingGuest || network.state() == State::Reconnecting;
        if (input.isAtEnd() && (!isScript || isUsersTurn || (isAlone && network.ticket().player.isHuman())))
            return;
        const auto& line = input.peek();
        if (line && (!isScript || isUsersTurn ||
                     (network.state() == State::Connected && !Commands::takesTurn(*line)))) {
            if (m_echoesInput)
                m_out << printable(*line) << Qt::endl;
            isPrompted = isOver;
            if (const QString text = input.take(); !text.trimmed().isEmpty())
                m_commands.run(text);
        } else {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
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
    if (!std::exchange(m_hasChanged, false))
        return;
    const GameModel& model = m_commands.model();
    m_out << '\n' << plainBoard(model.position().board()) << m_commands.lastEvent() << '\n';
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
