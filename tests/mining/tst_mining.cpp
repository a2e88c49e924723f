#include "core/mining/puzzle_miner.h"
#include "core/mining/puzzle_motifs.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/record/formats/sgf.h"
#include "tests/support/sample_puzzles.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class MiningTest : public QObject {
    Q_OBJECT

private slots:
    /// Proves every tenth puzzle, or all with WUZI_ALL_PUZZLES set.
    void shippedPuzzlesAreProvenAgain()
    {
        const Puzzles puzzles = shippedPuzzles();
        const std::size_t step = qEnvironmentVariableIsSet("WUZI_ALL_PUZZLES") ? 1 : 10;
        int unproven = 0;
        for (std::size_t index = 0; index < puzzles.size(); index += step) {
            const Puzzle& puzzle = puzzles[index];
            if (isSoundPuzzle(puzzle, judgingNodes) && !withShorterWin(puzzle, Puzzle::mostStones) &&
                findMotifs(puzzle, judgingNodes) == puzzle.motifs)
                continue;
            qWarning("Puzzle %zu: %s", index + 1, writeSgf(puzzle.toRecord()).constData());
            ++unproven;
        }
        QCOMPARE(unproven, 0);
    }

    void falsePuzzlesAreNotSound()
    {
        const Position position = fourThree().position;
        QVERIFY(isSoundPuzzle(fourThree(), judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByFours, 2}, judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByFours, 4}, judgingNodes));
        QVERIFY(!isSoundPuzzle({position, Goal::WinByThreats, 3}, judgingNodes));
        QVERIFY(!isSoundPuzzle(openThreeToStop(), judgingNodes));
    }

    void theMinerGivesSoundPuzzlesThatSurviveSgf()
    {
        const Puzzles mined = minePuzzles({.seed = 3, .maxGames = 4});
        QVERIFY(!mined.empty());
        for (const Puzzle& puzzle : mined) {
            const Puzzle read = Puzzle::fromRecord(readSgf(writeSgf(puzzle.toRecord())).games.first());
            QVERIFY(read.position == puzzle.position && read.difficulty == puzzle.difficulty);
            QVERIFY(isSoundPuzzle(read, judgingNodes));
        }
    }
};

QTEST_GUILESS_MAIN(MiningTest)
#include "tst_mining.moc"
