// Times the merging of two libraries, as the window does it, against reading them.

#include "core/document/record_edit.h"
#include "core/record/record_file.h"
#include "core/record/record_merge.h"
#include "core/record/record_symmetry.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace wuzi;

int main(int argc, char** argv)
{
    QTextStream out(stdout);
    if (argc != 3) {
        out << "Usage: bench_merging FIRST SECOND" << Qt::endl;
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
        mergeRecord(changed, second, tally);
    }).apply(first);
    const qint64 merging = timer.elapsed();
    out << before << " and " << second.tree.moveCount() << " moves, " << tally.movesAdded
        << " of them new: read in " << reading << " ms, merged in " << merging << " ms" << Qt::endl;
    return 0;
}
