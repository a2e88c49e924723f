#include "ui/terminal/study_commands.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/terminal/command_word.h"

namespace wuzi {

StudyCommands::StudyCommands(net::JointStudy& study, GameModel& game) : m_study(study), m_game(game)
{
    connect(&study, &net::JointStudy::changed, this, [this] { emit remark(situation()); });
    connect(&study, &net::JointStudy::began, this, [this] {
        emit remark(situation());
        emit reply(tr("You are going through it together.") + u' ' + help());
    });
    connect(&study, &net::JointStudy::stopped, this, [this] {
        emit remark({});
        emit reply(tr("You are no longer going through it together."));
    });
}

QString StudyCommands::help()
{
    return tr("Commands: a point, mark POINT, back, next, first, last, say TEXT, stop, quit.");
}

QString StudyCommands::situation() const
{
    const GameRecord& record = m_study.model().record();
    const NodeId node = m_study.model().currentNode();
    const std::vector<Move> moves = record.movesTo(node);
    const QString place =
        moves.empty() ? tr("The start.") : tr("Move %1: %2.").arg(moves.size()).arg(toQString(moves.back()));
    QStringList points;
    for (const QString& mark : net::marksAt(record, node))
        points << toQString(fromSgfPoint(mark.section(u':', 1, 1), record.variant.size).value());
    points.sort();
    return points.isEmpty() ? place : place + u' ' + tr("Marked: %1.").arg(points.join(u' '));
}

bool StudyCommands::run(const QString& text)
{
    const auto is = [&](const char* command) { return isWord(text.section(u' ', 0, 0), command); };
    if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "together"))) {
        if (!m_study.isPossible())
            emit reply(
                tr("You can go through a game together once it is over, while your friend is connected."));
        else if (!m_study.isOn())
            m_study.begin(m_game.shared(), m_game.currentNode());
        return true;
    }
    if (!m_study.isOn())
        return false;
    const GameModel& model = m_study.model();
    if (const auto move = readMove(text)) {
        if (!m_study.tryMove(*move))
            emit reply(Wording::refusal(model.position().check(*move).value_or(Refusal::GameOver), *move,
                                        model.position()));
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "mark"))) {
        mark(text.section(u' ', 1));
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "back")) || is("undo")) {
        m_study.goTo(model.record().tree.parent(model.currentNode()));
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "next")) || is("redo")) {
        m_study.goTo(model.nextNode());
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "first"))) {
        m_study.goTo(NodeId::Root);
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "last"))) {
        m_study.goTo(model.endOfGame());
    } else if (is(QT_TRANSLATE_NOOP("wuzi::Commands", "stop"))) {
        m_study.stop();
    } else {
        return false;
    }
    return true;
}

void StudyCommands::mark(const QString& text)
{
    const auto move = readMove(text);
    if (move && !move->isPass() && m_study.model().position().board().contains(move->point()))
        m_study.toggleMark(move->point());
    else
        emit reply(tr("Name a point of the board, as in: mark h8"));
}

} // namespace wuzi
