#include "app/cli/commands.h"
#include "app/cli/tool.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QJsonArray>

namespace wuzi {
namespace {

Answer judgePosition(const Position& position)
{
    QStringList forbidden;
    for (const Foul& foul : position.fouls())
        forbidden << toQString(foul.point);

    const Outcome& outcome = position.outcome();
    QString text = outcome.isOver() ? Wording::resultWithEnding(outcome) : Wording::toMove(position.toMove());
    if (!forbidden.isEmpty())
        text = Tool::tr("%1. Forbidden: %2").arg(text, forbidden.join(u' '));
    return {{{"result", resultKey(outcome)}, {"forbidden", QJsonArray::fromStringList(forbidden)}}, text};
}

} // namespace

ExitStatus runJudge(const QStringList& arguments)
{
    Tool tool(Tool::tr("Says who has won a position, and which points are forbidden."));
    tool.parseWithPositions(arguments);
    return tool.answerPositions(judgePosition);
}

} // namespace wuzi
