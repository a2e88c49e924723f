// Times the merging of two libraries, as the window does it, against reading them. Without files, it
// times the merging of many games that end alike.

#include "core/document/record_edit.h"
#include "core/record/record_file.h"
#include "core/record/record_merge.h"
#include "core/record/record_symmetry.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace wuzi;

namespace {

void mergeGamesThatEndAlike(QTextStream& out)
{
    for (const int count : {2000, 20'000}) {
        Games games(count,
                    GameRecord::fromMoves({}, std::vector<Move>{Point{7, 7}, Point{7, 8}, Point{8, 8}}));
        for (int number = 0; number < count; ++number)
            games[number].setPlayerName(Stone::Black, QString("Player %1").arg(number));
        QElapsedTimer timer;
        timer.start();
        MergeTally tally;
        mergeGames(games, tally);
        out << count << " named games that end alike: " << timer.elapsed() << " ms" << Qt::endl;
    }
}

} // namespace

int main(int argc, char** argv)
{
    QTextStream out(stdout);
    if (argc == 1) {
        mergeGamesThatEndAlike(out);
        return 0;
    }
    if (argc != 3) {
        out << "Usage: bench_merging [FIRST SECOND]" << Qt::endl;
        return 2;
    }
    QElapsedTimer timer;
    timer.start();
    GameRecord first = readRecordFile(argv[1]).games.value(0);
    GameRecord second = readRecordFile(argv[2]).games.value(0);
    const qint64 reading = timer.elapsed();
    // So that the two do not simply line up.
    transformRecord(second, Symmetry::RotateClockwise);
    const qsizetype before = first.tree.moveCount();

    timer.start();
    MergeTally tally;
    RecordEdit::prepare(first, {}, [&](GameRecord& changed) {
        mergeRecords(changed, {second}, tally);
    }).apply(first);
    const qint64 merging = timer.elapsed();
    out << before << " and " << second.tree.moveCount() << " moves, " << tally.movesAdded
        << " of them new: read in " << reading << " ms, merged in " << merging << " ms" << Qt::endl;
    return 0;
}
