#include "core/match/engine_client.h"

#include "core/gomocup/wire.h"
#include "core/match/engine_process.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

constexpr qint64 engineMemory = qint64{128} << 20;
constexpr std::chrono::milliseconds timeToStop{200};
/// Some engines print their move a moment before they listen again, and drop what comes in between.
constexpr std::chrono::milliseconds timeToSettle{20};
/// For each line sent.
constexpr int mostLinesLogged = 1000;
constexpr qsizetype longestQuote = 200;
constexpr qsizetype longestName = 40;

/// Many engines take the colours from the order alone, so the stones alternate as far as they can, and end
/// with the opponent's.
std::vector<Point> stonesInOrder(const EngineClient::Question& question)
{
    const Board& board = question.position.board();
    std::vector<Point> stones = board.points();
    std::erase_if(stones, [&](Point point) { return board.isVacant(point); });
    std::ranges::stable_sort(stones, {}, [&](Point point) {
        const auto played = std::ranges::find(question.moves, Move(point));
        return played == question.moves.end() ? -1 : played - question.moves.begin();
    });
    std::vector<Point> ordered;
    for (Stone colour = opponent(question.position.toMove()); !stones.empty(); colour = opponent(colour)) {
        const auto latest = std::find_if(stones.rbegin(), stones.rend(),
                                         [&](Point point) { return board.at(point) == colour; });
        if (latest != stones.rend()) {
            ordered.insert(ordered.begin(), *latest);
            stones.erase(std::next(latest).base());
        }
    }
    return ordered;
}

bool followsByOneStone(Position known, const EngineClient::Question& question)
{
    if (question.moves.empty() || question.moves.back().isPass() || known.board().stoneCount() == 0)
        return false;
    known.play(question.moves.back());
    return known == question.position;
}

} // namespace

EngineClient::EngineClient(QString path, EngineAllowances allowances)
    : m_path(std::move(path)), m_allowances(allowances)
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, &EngineClient::meetDeadline);
}

EngineClient::~EngineClient()
{
    shutDown();
}

void EngineClient::ask(const Question& question)
{
    cancel();
    m_question = question;
    proceed();
}

void EngineClient::hurry()
{
    if (m_state == State::Thinking)
        send("YXSTOP");
}

void EngineClient::cancel()
{
    m_question.reset();
    if (m_state != State::Thinking)
        return;
    send("YXSTOP");
    await(State::Stopping, timeToStop);
}

/// Takes the next step towards asking the question, unless the engine is busy with one.
void EngineClient::proceed()
{
    if (!m_question)
        return;
    if (m_state == State::Off)
        launch();
    else if (m_state == State::Idle && m_known &&
             (*m_known == Position(m_question->position.variant()) ||
              followsByOneStone(*m_known, *m_question)))
        sendQuestion();
    else if (m_state == State::Idle)
        clearBoard();
}

void EngineClient::launch()
{
    if (m_path.isEmpty()) {
        QMetaObject::invokeMethod(
            this, [this] { fail(Ending::Forfeit, tr("It is not among the engines that have been added.")); },
            Qt::QueuedConnection);
        return;
    }
    m_process = new EngineProcess(m_path);
    connect(m_process, &EngineProcess::heard, this, &EngineClient::hear);
    connect(m_process, &EngineProcess::failed, this, [this](const QString& reason) {
        if (m_state == State::Stopping || m_state == State::Settling) {
            shutDown();
            proceed();
        } else {
            fail(Ending::Forfeit, m_lastWords.isEmpty()
                                      ? reason
                                      : tr("%1 Its last words were “%2”.").arg(reason, m_lastWords));
        }
    });
    m_lastWords.clear();
    m_process->start();
    await(State::Starting, m_allowances.startUp);
    // Some engines do not answer ABOUT, so nothing waits for it.
    send("ABOUT");
    send(QString("START %1").arg(m_question->position.board().size()));
}

void EngineClient::clearBoard()
{
    const Variant variant = m_question->position.variant();
    // The settings go before a START, whose OK then shows that memory has been set up, off the clock.
    send(QString("INFO rule %1").arg(traitsOf(variant.rule).gomocupNumber));
    send(QString("INFO max_memory %1").arg(engineMemory));
    send("INFO timeout_match 0");
    send(QString("START %1").arg(variant.size));
    m_known = Position(variant);
    await(State::Clearing, m_allowances.startUp);
}

void EngineClient::retire(std::unique_ptr<EngineClient> client)
{
    if (!client)
        return;
    client->disconnect();
    client->setParent(QCoreApplication::instance());
    client.release()->deleteLater();
}

void EngineClient::sendQuestion()
{
    const Position& position = m_question->position;
    const int size = position.board().size();
    send(QString("INFO timeout_turn %1").arg(m_question->time.aim.count()));
    // The share of a game's clock is worked out here, since the protocol knows no increment and no byo-yomi.
    send(QString("INFO time_left %1").arg(std::numeric_limits<int>::max()));
    if (position.board().stoneCount() == 0) {
        send("BEGIN");
    } else if (m_known->board().stoneCount() > 0) {
        send("TURN " + gomocup::toWire(m_question->moves.back(), size));
    } else {
        send("BOARD");
        for (const Point point : stonesInOrder(*m_question))
            send(gomocup::toWire(point, size) +
                 (position.board().at(point) == position.toMove() ? ",1" : ",2"));
        send("DONE");
    }
    m_known.reset();
    m_lastWords.clear();
    await(State::Thinking, m_question->time.limit + m_allowances.tolerance);
    emit beganThinking();
}

void EngineClient::hear(const QString& line)
{
    ++m_linesLogged;
    if (m_linesLogged <= mostLinesLogged)
        emit logged(line, false);
    const bool isError = line.startsWith(u"ERROR", Qt::CaseInsensitive);
    if (m_state == State::Thinking || m_state == State::Stopping) {
        if (isError)
            m_lastWords = line.left(longestQuote);
        else if (line.contains(u',') && !line.startsWith(u"MESSAGE"))
            hearMove(line);
        return;
    }
    if (m_state == State::Idle || m_state == State::Settling)
        return;
    static const QRegularExpression ownName(R"re((?:^|[ ,])name="([^"]+)")re");
    if (line.compare(u"OK", Qt::CaseInsensitive) == 0) {
        m_deadline.stop();
        m_state = State::Idle;
        m_lastWords.clear();
        proceed();
    } else if (isError && !line.contains(u"ABOUT", Qt::CaseInsensitive)) {
        fail(Ending::Forfeit, tr("It refuses the game: “%1”.").arg(line.left(longestQuote)));
    } else if (const auto match = ownName.match(line); match.hasMatch()) {
        m_name = match.captured(1).simplified().left(longestName);
    } else {
        m_lastWords = line.left(longestQuote);
    }
}

void EngineClient::hearMove(const QString& line)
{
    constexpr QStringView suggestion = u"SUGGEST ";
    if (line.startsWith(suggestion)) {
        send("PLAY " + line.mid(suggestion.size()));
        return;
    }
    const auto numbers = gomocup::parseNumbers(line, 2);
    if (!numbers)
        return;
    const bool isUnwanted = m_state == State::Stopping;
    await(State::Settling, timeToSettle);
    if (isUnwanted)
        return;
    const auto move =
        gomocup::moveFromWire(numbers->at(0), numbers->at(1), m_question->position.board().size());
    if (!move) {
        fail(Ending::Forfeit, tr("It played %1, which is off the board.").arg(line.left(longestQuote)));
        return;
    }
    m_known = std::exchange(m_question, std::nullopt)->position;
    m_known->play(*move);
    emit answered(*move);
}

void EngineClient::meetDeadline()
{
    // It is this program that was late, if the answer has been waiting to be read.
    const QPointer<EngineClient> self = this;
    if (m_process)
        m_process->drain();
    if (!self || m_deadline.isActive() || m_state == State::Idle || m_state == State::Off)
        return;
    const auto seconds = [](std::chrono::milliseconds time) {
        return static_cast<double>(time.count()) / 1000;
    };
    if (m_state == State::Settling) {
        m_state = State::Idle;
        proceed();
    } else if (m_state == State::Stopping) {
        shutDown();
        proceed();
    } else if (m_state != State::Thinking) {
        fail(Ending::Forfeit, tr("It did not answer START with OK within %1 s, as a Gomocup engine would.")
                                  .arg(seconds(m_allowances.startUp)));
    } else if (!m_lastWords.isEmpty()) {
        fail(Ending::Forfeit, tr("It gave no move, only “%1”.").arg(m_lastWords));
    } else {
        fail(Ending::Time, tr("It did not move within %1 s and a tolerance of %2 s.")
                               .arg(seconds(m_question->time.limit))
                               .arg(seconds(m_allowances.tolerance)));
    }
}

void EngineClient::fail(Ending ending, const QString& reason)
{
    shutDown();
    if (!m_question)
        return;
    m_question.reset();
    emit failed(ending, reason);
}

void EngineClient::shutDown()
{
    if (m_process)
        m_process->retire();
    m_process.clear();
    m_deadline.stop();
    m_state = State::Off;
    m_known.reset();
}

void EngineClient::send(const QString& line)
{
    m_linesLogged = 0;
    m_process->send(line);
    emit logged(line, true);
}

void EngineClient::await(State state, std::chrono::milliseconds time)
{
    m_state = state;
    m_deadline.start(time);
}

} // namespace wuzi
