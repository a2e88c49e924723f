#include "core/gomocup/analysis_display.h"

#include "core/engine/win_chance.h"
#include "core/gomocup/wire.h"
#include "core/rules/notation.h"

namespace wuzi::gomocup {
namespace {

QString scoreText(Score score)
{
    if (score.isProven())
        return QString(score.isWin() ? "+M%1" : "-M%1").arg(score.plies());
    return QString::number(score.points());
}

/// The engine reads Yixin-Board's row as a column. Numbers come out right again, but letters must be turned.
std::vector<Move> asYixinBoardShows(std::vector<Move> moves, int size)
{
    for (Move& move : moves) {
        if (!move.isPass())
            move = Point{size - 1 - move.point().row, size - 1 - move.point().column};
    }
    return moves;
}

QStringList detailOf(const SearchReport& report, std::size_t index, Variant variant)
{
    const ScoredLine& line = report.lines[index];
    return {QString("INFO PV %1").arg(index),
            QString("INFO NUMPV %1").arg(report.lines.size()),
            QString("INFO DEPTH %1").arg(report.depth),
            QString("INFO TOTALNODES %1").arg(report.nodes),
            QString("INFO TOTALTIME %1").arg(report.elapsed.count()),
            "INFO EVAL " + scoreText(line.score),
            QString("INFO WINRATE %1").arg(winChance(line.score, variant.rule), 0, 'f', 3),
            "INFO BESTLINE " + lineToWire(line.moves, variant.size),
            "INFO PV DONE"};
}

} // namespace

QStringList AnalysisDisplay::describe(const SearchReport& report, Variant variant) const
{
    QStringList text;
    for (std::size_t index = 0; index < report.lines.size(); ++index) {
        const auto& [score, moves, ownDepth] = report.lines[index];
        text << QString("MESSAGE depth %1 score %2 nodes %3 time %4 line %5")
                    .arg(ownDepth.value_or(report.depth))
                    .arg(scoreText(score))
                    .arg(report.nodes)
                    .arg(report.elapsed.count())
                    .arg(QString::fromStdString(
                        toString(isYixinBoard ? asYixinBoardShows(moves, variant.size) : moves)));
        // Yixin-Board has no place to draw a pass.
        if (moves.front().isPass())
            continue;
        if (hasDetail)
            text << detailOf(report, index, variant);
        const QString point = toWire(moves.front(), variant.size);
        if (isYixinBoard && score.isLoss())
            text << "MESSAGE REALTIME LOSE " + point;
    }
    if (const auto best = report.bestMove(); isYixinBoard && best && !best->isPass())
        text << "MESSAGE REALTIME BEST " + toWire(*best, variant.size);
    return text;
}

} // namespace wuzi::gomocup
