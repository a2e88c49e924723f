#include "ui/terminal/commands.h"

#include "core/game/game_info.h"
#include "core/net/network_wording.h"
#include "core/record/move_text.h"
#include "core/study/hint_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"
#include "ui/terminal/command_word.h"
#include "ui/terminal/opponent.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

/// The choice that `word` makes for the holder of `colour`.
std::optional<OpeningAct::Kind> choiceNamed(const QString& word, Stone colour)
{
    using enum OpeningAct::Kind;
    for (const auto& [name, kind] :
         {std::pair{QT_TRANSLATE_NOOP("wuzi::Commands", "black"), colour == Stone::Black ? Stay : Swap},
          std::pair{QT_TRANSLATE_NOOP("wuzi::Commands", "white"), colour == Stone::Black ? Swap : Stay},
          std::pair{QT_TRANSLATE_NOOP("wuzi::Commands", "swap"), Swap},
          std::pair{QT_TRANSLATE_NOOP("wuzi::Commands", "stay"), Stay},
          std::pair{QT_TRANSLATE_NOOP("wuzi::Commands", "more"), Alternative}}) {
        if (isWord(word, name))
            return kind;
    }
    return std::nullopt;
}

} // namespace

Commands::Commands(PlaySession& session)
    : m_session(session),
      m_model(session.model()),
      m_table(session.table()),
      m_network(session.network()),
      m_commentary(m_model, m_table),
      m_lastLevel(session.people().lastLevel())
{
    connect(&m_model, &GameModel::gameStarted, this, [this] {
        if (const GameInfo info = GameInfo::of(m_model.record());
            info.loneHuman() != Stone::None && info.setup().player(opponent(info.loneHuman())).isComputer())
            m_lastLevel = info.setup().player(opponent(info.loneHuman())).level;
    });
    connect(&session, &PlaySession::notice, this, &Commands::reply, Qt::QueuedConnection);
    connect(&session, &PlaySession::failureChanged, this, &Commands::tellFailure);
    connect(&m_commentary, &Commentary::remark, this, &Commands::remark);
    connect(&m_commentary, &Commentary::objection, this, &Commands::reply);
    connect(&m_network, &net::NetworkGame::news, this, &Commands::reply);
    connect(&m_network, &net::NetworkGame::notice, this, &Commands::reply);
    connect(&m_studyCommands, &StudyCommands::remark, this, &Commands::remark);
    connect(&m_studyCommands, &StudyCommands::reply, this, &Commands::reply);
    connect(&m_network, &net::NetworkGame::peerLeft, this, &Commands::reply);
    connect(&m_network, &net::NetworkGame::chatted, this,
            [this](const QString& line) { emit chatted("» " + line); });
    connect(&m_model, &GameModel::changed, &m_findingHint, &AnyTask::cancel);
}

QString Commands::player(Stone colour) const
{
    const QString side = Wording::colour(colour);
    const PlayerChoice& player = m_table.setup().player(colour);
    const QString name = player.isComputer() ? player.programName() : printable(m_table.nameOf(colour));
    return name == side ? side : tr("%1: %2", "a colour and its player").arg(side, name);
}

bool Commands::isBusy() const
{
    return m_table.isThinking() || m_table.isDrawOffered() || m_findingHint.isRunning();
}

QString Commands::networkStatus() const
{
    if (const auto request = m_network.request())
        return tr("%1 Type yes or no.").arg(net::NetworkWording::request(*request, m_network.peerName()));
    return net::NetworkWording::status(m_network);
}

bool Commands::takesTurn(const QString& line)
{
    const QString text = toHalfWidth(line).simplified().toLower();
    static const QRegularExpression number(R"(^\(? ?-?\d)");
    return readMove(text) || text.contains(number) || isWord(text, "pass") || choiceNamed(text, Stone::Black);
}

QString Commands::help() const
{
    if (isStudying())
        return StudyCommands::help();
    if (hasFriend())
        return tr("Commands: say TEXT, undo, draw, resign, rematch, together, yes, no, pass, later, leave, "
                  "help, quit.");
    return tr("Commands: undo, redo, hint, now, pass, draw, resign, pause, new, help, quit.");
}

void Commands::run(const QString& line)
{
    const QString text = toHalfWidth(line).simplified().toLower();
    if ((hasFriend() && m_studyCommands.run(text)) || runNetworkWord(line) || runHelpOrQuit(text))
        return;
    // A lesson leaves the game in play alone.
    if (hasFriend() && m_network.ticket().isLesson) {
        if (!isStudying())
            emit reply(tr("You have no game in progress."));
        else if (!runRowAndColumn(text))
            emit reply(help());
    } else if (const auto move = readMove(text)) {
        m_table.enter(*move);
    } else if (!runGameWord(text) && !runNewGame(text) && !runChoice(text) && !runRowAndColumn(text)) {
        constexpr qsizetype quotedLength = 20;
        emit reply(tr("Cannot read “%1”. Type a point such as h8, a row and a column such as 7 7, or help.")
                       .arg(printable(text.left(quotedLength))));
    }
}

bool Commands::runGameWord(const QString& word)
{
    const auto is = [&](const char* command) { return isWord(word, command); };
    const auto unlessCutOff = [this](const QString& cause) {
        return m_table.isCutOff() ? Wording::friendNotConnected() : cause;
    };
    const QString noGame = unlessCutOff(tr("You have no game in progress."));
    if (is(QT_TR_NOOP("undo")))
        runIf(m_table.canUndo(), unlessCutOff(tr("There is no move to take back.")), &Table::undo);
    else if (is(QT_TR_NOOP("redo")))
        runIf(m_model.canRedo(), tr("There is no move to redo."), &Table::redo);
    else if (is(QT_TR_NOOP("now")))
        runIf(m_table.canMoveNow(), tr("It is not the computer’s turn."), &Table::moveNow);
    else if (is(QT_TR_NOOP("draw")))
        runIf(m_table.canConcede(), noGame, &Table::offerDraw);
    else if (is(QT_TR_NOOP("resign")))
        runIf(m_table.canConcede(), noGame, &Table::resign);
    else if (is(QT_TR_NOOP("pass")))
        m_table.enter(Move::pass());
    else if (is(QT_TR_NOOP("pause")))
        togglePause();
    else if (is(QT_TR_NOOP("hint")))
        hint();
    else if (is(QT_TR_NOOP("new")))
        m_session.playAgain();
    else
        return false;
    return true;
}

bool Commands::runHelpOrQuit(const QString& word)
{
    if (isWord(word, QT_TR_NOOP("help")) || word == u"?")
        emit reply(hasFriend() ? help() : help() + u' ' + Opponent::help());
    else if (isWord(word, QT_TR_NOOP("quit")) || word == u"q" || word == u"exit")
        emit quitRequested();
    else
        return false;
    return true;
}

bool Commands::runNetworkWord(const QString& line)
{
    const QString words = line.simplified();
    const QString first = toHalfWidth(words.section(u' ', 0, 0)).toLower();
    const auto is = [&](const char* command) { return hasFriend() && isWord(first, command); };
    const bool namesOpponent =
        Opponent::isKind(toHalfWidth(words).section(u' ', 1, 1).section(u':', 0, 0).toLower());
    if (is(QT_TR_NOOP("say"))) {
        m_network.say(words.section(u' ', 1));
    } else if (is(QT_TR_NOOP("yes")) || is(QT_TR_NOOP("no"))) {
        if (!m_network.request())
            emit reply(tr("There is no request to answer."));
        m_network.answer(is("yes"));
    } else if (is(QT_TR_NOOP("rematch")) || (is("new") && !namesOpponent)) {
        m_table.askForRematch();
    } else if (is(QT_TR_NOOP("later")) && !m_network.canWait()) {
        emit reply(tr("Only a game that has begun, and has no clock, can be put aside."));
    } else if (is("later")) {
        m_network.putAside();
        // The code tells it from the host's other games that are put aside.
        emit reply(
            m_network.ticket().role == net::Role::Host
                ? tr("The game is put aside. To go on, both of you start Wuzi again as you did this time, "
                     "you with --code %1.")
                      .arg(m_network.ticket().code)
                : tr("The game is put aside. To go on, both of you start Wuzi again as you did this time."));
        emit quitRequested();
    } else if (is(QT_TR_NOOP("leave"))) {
        if (m_network.isPlaying() && m_network.state() == net::NetworkGame::State::Reconnecting)
            emit reply(net::NetworkWording::leavingUntold(m_network.peerName()));
        m_network.leave();
        emit quitRequested();
    } else if (m_table.isNetworkGameOn() && (is("hint") || is("pause"))) {
        emit reply(tr("Hints and pauses are off during a network game."));
    } else {
        return false;
    }
    return true;
}

bool Commands::runNewGame(const QString& text)
{
    const QString first = text.section(u' ', 0, 0).section(u':', 0, 0);
    const bool startsWithNew = isWord(first, "new");
    if (!startsWithNew && !Opponent::isKind(first))
        return false;
    if (hasFriend())
        emit reply(tr("You are playing a friend. Type leave before you choose another opponent."));
    else if (const auto chosen = Opponent::parse(startsWithNew ? text.section(u' ', 1) : text, m_lastLevel))
        m_session.start({chosen->seatedIn(m_session.offeredPlan().setup)});
    else
        emit reply(Opponent::help());
    return true;
}

bool Commands::runChoice(const QString& word)
{
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    if (m_model.opening().isOver())
        return false;
    if (const auto choice = choiceNamed(word, m_model.turn()))
        m_table.decide({*choice});
    else if (isNumber)
        m_table.decide({.kind = OpeningAct::Kind::Declare, .number = number});
    else
        return false;
    return true;
}

QString Commands::choices() const
{
    const Opening& opening = m_model.opening();
    if (opening.isOver() || opening.step().kind != OpeningStep::Kind::Choose || m_table.isThinking())
        return {};
    return opening.step().alternative.empty() ? tr("Type black or white.") : tr("Type black, white or more.");
}

QString Commands::clocks() const
{
    const GameClock& clock = m_table.clock();
    return clock.control().isNone()
               ? QString()
               : tr("Clocks: Black %1, White %2")
                     .arg(clock.face(Stone::Black).toString(), clock.face(Stone::White).toString());
}

void Commands::togglePause()
{
    if (m_table.clock().control().isNone())
        emit reply(tr("This game has no clock."));
    else
        m_table.clock().setPaused(!m_table.clock().isPaused());
}

bool Commands::runRowAndColumn(const QString& text)
{
    static const QRegularExpression twoNumbers(R"(^\(? ?(-?\d+)(?: | ?, ?)(-?\d+) ?\)?$)");
    const QRegularExpressionMatch match = twoNumbers.match(text);
    if (!match.hasMatch())
        return false;
    const int last = model().position().board().size() - 1;
    // Read as doubles, so that a number too long for an int is still off the board.
    const double row = match.captured(1).toDouble();
    const double column = match.captured(2).toDouble();
    if (std::min(row, column) >= 0 && std::max(row, column) <= last) {
        const Point point{static_cast<int>(column), last - static_cast<int>(row)};
        if (!m_studyCommands.run(toQString(point)))
            m_table.enter(point);
    } else {
        emit reply(tr("Row %1, column %2 is off the board: both run from 0 to %3.")
                       .arg(match.captured(1), match.captured(2), QString::number(last)));
    }
    return true;
}

void Commands::runIf(bool isPossible, const QString& otherwise, void (Table::*command)())
{
    if (isPossible)
        (m_table.*command)();
    else
        emit reply(otherwise);
}

void Commands::tellFailure()
{
    if (std::exchange(m_toldFailure, m_session.failure()) != m_session.failure())
        emit reply(m_toldFailure.isEmpty() ? tr("Your game is being saved again.") : m_toldFailure);
}

void Commands::hint()
{
    if (m_model.outcome().isOver())
        return emit reply(Wording::refusal(Refusal::GameOver, {}, m_model.position()));
    if (!m_model.opening().isOver())
        return emit reply(prompt());
    m_table.noteHelp();
    if (!m_findingHint.isRunning())
        m_findingHint.start([position = m_model.position(), reach = m_session.people().reach()](
                                const std::stop_token& stop) { return findHint(position, stop, reach); },
                            [this](const Hint& found) { giveHint(found); });
}

void Commands::giveHint(const Hint& found)
{
    if (!found.move.isPass())
        emit hinted(found.move.point());
    emit reply(
        tr("Hint: %1").arg(StudyWording::sentences(HintWording::idea(found), HintWording::move(found))));
}

} // namespace wuzi
