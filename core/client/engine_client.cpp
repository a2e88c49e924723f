#include "core/client/engine_client.h"

#include "core/client/board_rows.h"
#include "core/client/engine_process.h"
#include "core/gomocup/wire.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds timeToStop{200};
/// Some engines print their move a moment before they listen again, and drop what comes in between.
constexpr std::chrono::milliseconds timeToSettle{20};
/// For an answer that an engine may never give.
constexpr std::chrono::milliseconds timeToAcknowledge{2000};
/// For each line sent.
constexpr int mostLinesLogged = 1000;
constexpr qsizetype longestQuote = 200;
constexpr qsizetype longestName = 40;
constexpr std::chrono::hours longestSetTurn{24};

bool isOk(const QString& line)
{
    return line.compare(u"OK", Qt::CaseInsensitive) == 0;
}

bool isError(const QString& line)
{
    return line.startsWith(u"ERROR", Qt::CaseInsensitive);
}

bool isRefusal(const QString& line)
{
    return isError(line) || line.startsWith(u"UNKNOWN", Qt::CaseInsensitive);
}

/// Empty unless `line` is an answer to ABOUT.
QString nameIn(const QString& line)
{
    static const QRegularExpression ownName(R"re((?:^|[ ,])name="([^"]+)")re");
    return ownName.match(line).captured(1).simplified().left(longestName);
}

/// Without the details of the build, which some engines add in brackets.
QString versionIn(const QString& line)
{
    static const QRegularExpression version(R"re((?:^|[ ,])version="([^"(]+))re");
    return version.match(line).captured(1).simplified().left(longestName);
}

bool followsByOneStone(Position known, const EngineClient::Question& question)
{
    if (question.moves.empty() || question.moves.back().isPass() || known.board().stoneCount() == 0)
        return false;
    known.play(question.moves.back());
    return known == question.position;
}

} // namespace

EngineClient::EngineClient(QString path, EngineAllowances allowances, EngineOptions options)
    : m_path(std::move(path)), m_allowances(allowances), m_options(std::move(options))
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
    m_process->setArguments(m_options.arguments);
    connect(m_process, &EngineProcess::heard, this, &EngineClient::hear);
    connect(m_process, &EngineProcess::failed, this, [this](const QString& reason) {
        if (m_state == State::Restarting) {
            giveUpRestart();
        } else if (m_state == State::Stopping || m_state == State::Settling) {
            relaunch();
        } else {
            fail(Ending::Forfeit, m_lastWords.isEmpty()
                                      ? reason
                                      : tr("%1 Its last words were “%2”.").arg(reason, m_lastWords));
        }
    });
    m_lastWords.clear();
    m_refusal.clear();
    m_variant = m_question->position.variant();
    m_state = State::Starting;
    m_process->startInTurn([this] {
        await(State::Starting, m_allowances.startUp);
        // Some engines do not answer ABOUT, so nothing waits for it.
        send("ABOUT");
        send(QString("START %1").arg(m_variant.size));
    });
}

/// Many engines keep their stones through a second START, and through BOARD.
void EngineClient::clearBoard()
{
    if (!m_knowsRestart || m_variant != m_question->position.variant())
        return relaunch();
    send("RESTART");
    await(State::Restarting, std::min(timeToAcknowledge, m_allowances.startUp));
}

/// For an engine that has said OK to an empty board.
void EngineClient::prepare()
{
    m_known = Position(m_variant);
    m_lastWords.clear();
    send(QString("INFO max_memory %1").arg(m_allowances.memory));
    if (m_allowances.threads)
        send(QString("INFO thread_num %1").arg(*m_allowances.threads));
    send("INFO timeout_match 0");
    send(QString("INFO rule %1").arg(traitsOf(m_variant.rule).gomocupNumber));
    if (m_allowances.asksForChances && m_name.startsWith(u"Rapfi", Qt::CaseInsensitive))
        send("INFO show_detail 2");
    for (const EngineOptions::Info& info : std::as_const(m_options.infos))
        sendInfo(info);
    if (m_state == State::Restarting || m_name.isEmpty())
        return becomeIdle();
    // INFO has no answer, but one to ABOUT shows that memory has been set up, off the clock.
    send("ABOUT");
    await(State::Preparing, std::min(timeToAcknowledge, m_allowances.startUp));
}

void EngineClient::becomeIdle()
{
    m_deadline.stop();
    m_state = State::Idle;
    proceed();
}

void EngineClient::giveUpRestart()
{
    m_knowsRestart = false;
    relaunch();
}

void EngineClient::relaunch()
{
    shutDown();
    proceed();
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
    for (const QString key : {"timeout_turn", "time_left"})
        sendInfo({key, m_options.valueOf(key)});
    if (m_hasBlocks)
        send("YXBLOCKRESET");
    m_hasBlocks = false;
    m_hasSentPass = false;
    // Like the referee, it opens with BOARD even when that is empty: not every engine knows BEGIN.
    if (m_question->listing)
        sendListing();
    else if (m_known->board().stoneCount() > 0)
        send("TURN " + gomocup::toWire(m_question->moves.back(), size));
    else
        sendStones("BOARD");
    m_known.reset();
    m_lastWords.clear();
    await(State::Thinking, timeAllowed() + m_allowances.tolerance);
    emit beganThinking();
}

/// An engine is not late for taking the time that the user's own setting gives it.
std::chrono::milliseconds EngineClient::timeAllowed() const
{
    const std::chrono::milliseconds set{m_options.valueOf(u"timeout_turn").toInt()};
    return std::max(m_question->time.limit, std::min<std::chrono::milliseconds>(set, longestSetTurn));
}

/// Only what is one line, with a value.
void EngineClient::sendInfo(const EngineOptions::Info& info)
{
    if (const auto checked = EngineOptions::Info::parse(info.toString()))
        send("INFO " + checked->toString());
}

void EngineClient::sendStones(const QString& command)
{
    const Position& position = m_question->position;
    send(command);
    for (const auto [move, colour] : boardRows(position, m_question->moves, m_question->isForAnalysis)) {
        m_hasSentPass |= move.isPass();
        send(gomocup::toWire(move, position.board().size()) + (colour == position.toMove() ? ",1" : ",2"));
    }
    send("DONE");
}

void EngineClient::sendListing()
{
    const Listing& listing = *m_question->listing;
    sendStones("YXBOARD");
    m_hasBlocks = !listing.excluded.empty();
    if (m_hasBlocks) {
        send("YXBLOCK");
        for (const Point point : listing.excluded)
            send(gomocup::toWire(point, m_variant.size));
        send("DONE");
    }
    send(QString("YXNBEST %1").arg(listing.lineCount));
}

void EngineClient::hear(const QString& line)
{
    ++m_linesLogged;
    if (m_linesLogged <= mostLinesLogged)
        emit logged(line, false);
    switch (m_state) {
    case State::Starting: return hearStart(line);
    case State::Restarting: return hearRestart(line);
    case State::Preparing:
        if (isError(line))
            fail(Ending::Forfeit, tr("It refuses the game: “%1”.").arg(line.left(longestQuote)));
        else if (!nameIn(line).isEmpty())
            becomeIdle();
        return;
    case State::Thinking:
    case State::Stopping:
        // Any move that follows would be for another position.
        if (m_state == State::Thinking && m_hasSentPass && isRefusal(line))
            return fail(Ending::Forfeit,
                        tr("It cannot take a position in which a side has passed or has extra stones: “%1”.")
                            .arg(line.left(longestQuote)));
        if (isError(line))
            m_lastWords = line.left(longestQuote);
        else if (line.contains(u',') && !line.startsWith(u"MESSAGE"))
            hearMove(line);
        if (m_state == State::Thinking)
            emit thought(line);
        return;
    case State::Off:
    case State::Idle:
    case State::Settling: return;
    }
}

void EngineClient::hearStart(const QString& line)
{
    if (isOk(line))
        return prepare();
    if (const QString name = nameIn(line); !name.isEmpty()) {
        m_name = name;
        emit versionHeard(versionIn(line));
        return;
    }
    m_lastWords = line.left(longestQuote);
    if (isError(line) && !line.contains(u"ABOUT", Qt::CaseInsensitive)) {
        // The error may still be its answer to ABOUT, with the OK to come.
        if (m_refusal.isEmpty())
            await(State::Starting, std::min(timeToAcknowledge, m_deadline.remainingTimeAsDuration()));
        m_refusal = m_lastWords;
    }
}

void EngineClient::hearRestart(const QString& line)
{
    if (isOk(line)) {
        prepare();
    } else if (isRefusal(line)) {
        giveUpRestart();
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
    if (m_state == State::Settling || m_state == State::Preparing) {
        becomeIdle();
    } else if (m_state == State::Stopping) {
        relaunch();
    } else if (m_state == State::Restarting) {
        giveUpRestart();
    } else if (m_state == State::Starting && !m_refusal.isEmpty()) {
        fail(Ending::Forfeit, tr("It refuses the game: “%1”.").arg(m_refusal));
    } else if (m_state == State::Starting) {
        fail(Ending::Forfeit, tr("It did not answer START with OK within %1 s, as a Gomocup engine would.")
                                  .arg(seconds(m_allowances.startUp)));
    } else if (!m_lastWords.isEmpty()) {
        fail(Ending::Forfeit, tr("It gave no move, only “%1”.").arg(m_lastWords));
    } else {
        fail(Ending::Time, tr("It did not move within %1 s and a tolerance of %2 s.")
                               .arg(seconds(timeAllowed()))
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
    const bool owesAnswer =
        m_state == State::Starting || m_state == State::Thinking || m_state == State::Stopping;
    if (m_process)
        m_process->retire(owesAnswer && !m_deadline.isActive() ? EngineProcess::shortGrace
                                                               : EngineProcess::grace);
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
