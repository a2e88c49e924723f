#include "core/repertoire/drill.h"
#include "core/repertoire/repertoire_marks.h"

#include <QElapsedTimer>
#include <QTextStream>

using namespace wuzi;

/// bench_repertoire FILE [DATABASE]: the time from an open record, marked for Black, to its first question.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Games games = readRecordFile(QCoreApplication::arguments().value(1), {.variant = {Rule::Renju}}).games;
    if (games.isEmpty())
        return 1;
    setRepertoireMark(games.first().tree, NodeId::Root, Stone::Black, true);
    QElapsedTimer timer;
    timer.start();
    const auto repertoire = std::make_shared<Repertoire>(games);
    if (argc > 2)
        Database::use(
            QCoreApplication::arguments().value(2), Database::Access::Inspect,
            [&](Database& database) { repertoire->weighReplies(database, Repertoire::usualLookUps); });
    Drill drill(repertoire, std::make_shared<Learner>(), QDate::currentDate(), 1);
    const bool hasLine = drill.beginLine();
    const int turns = drill.count().all;
    QTextStream(stdout) << games.first().tree.moveCount() << " moves, " << turns << " turns of mine, "
                        << timer.elapsed() << " ms\n";
    return hasLine ? 0 : 1;
}
