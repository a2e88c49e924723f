#include "core/engine/shortest_win.h"
#include "core/rules/notation.h"

#include <QElapsedTimer>
#include <QFile>
#include <QTextStream>

using namespace wuzi;

/// bench_problems FILE SECONDS: each row has a Renju position and then, after a tab, its limit of stones or
/// nothing. It prints each row's number, limit, stones, first moves and milliseconds.
int main(int argc, char** argv)
{
    QFile file(argc == 3 ? argv[1] : "");
    if (!file.open(QFile::ReadOnly))
        return 2;
    const SolveLimits limits{.time = std::chrono::seconds(QByteArray(argv[2]).toInt())};
    file.readLine();
    for (int row = 1; !file.atEnd(); ++row) {
        const QByteArrayList fields = file.readLine().split('\t');
        Position position({Rule::Renju});
        for (const Move move : parseMoves(fields.first().toStdString()).moves)
            position.play(move);
        const int stones = fields.value(1).toInt();
        QElapsedTimer timer;
        timer.start();
        const Solution found = stones > 0 ? solveWithin(position, stones, limits)
                                          : solveShortest(position, WinBy::AnyMeans, limits);
        const std::size_t firstMoves =
            stones > 0 ? movesWinningWithin(position, stones, limits).points.size() : 0;
        QTextStream(stdout) << row << '\t' << stones << '\t'
                            << (found.kind == Solution::Kind::Win ? winnersMoves(found.plies) : 0) << '\t'
                            << firstMoves << '\t' << timer.elapsed() << '\n';
    }
    return 0;
}
