#include "core/engine/advice.h"
#include "core/engine/bench.h"
#include "core/engine/search.h"
#include "core/engine/solver.h"
#include "tests/engine/random_positions.h"
#include "tests/support/positions.h"

#include <QFile>
#include <QTest>

#include <latch>
#include <set>

using namespace wuzi;
using namespace wuzi::test;
using Kind = Solution::Kind;

namespace {

constexpr std::size_t smallTable = 1 << 20;
constexpr Variant renju{Rule::Renju};

/// Empty if a move is not legal.
std::optional<Position> replayed(Position position, const std::vector<Move>& line)
{
    for (const Move move : line) {
        if (position.check(move))
            return std::nullopt;
        position.play(move);
    }
    return position;
}

bool endsInFive(const Position& position, const std::vector<Move>& line, Stone winner)
{
    const auto end = replayed(position, line);
    return end && end->outcome().ending == Ending::Five && end->outcome().winner == winner;
}

/// By the referee alone, over every legal move: whether `winner` forces a five within `plies`.
bool forcesWin(const Position& position, Stone winner, int plies)
{
    if (position.outcome().isOver() || plies == 0)
        return position.outcome().winner == winner;
    const std::vector<Point> points = legalPoints(position);
    std::vector<Move> moves(points.begin(), points.end());
    if (!position.check(Move::pass()))
        moves.push_back(Move::pass());
    const auto wins = [&](Move move) { return forcesWin(*replayed(position, {move}), winner, plies - 1); };
    return position.toMove() == winner ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

/// A 7×7 board so full that every way to go on can be tried. One side has chances on a row and a column.
Position endgame(Rule rule, std::mt19937& random)
{
    constexpr int size = 7;
    constexpr int stones = size * size - 7;
    while (true) {
        Position position({rule, size});
        const Stone favoured = random() % 2 == 0 ? Stone::Black : Stone::White;
        const int crossing = 1 + static_cast<int>(random() % (size - 2));
        std::vector<Point> lines;
        for (const Point point : position.board().points()) {
            const bool isOnLines = point.column == crossing || point.row == crossing;
            position.setStone(point, isOnLines || random() % 3 == 0 ? favoured : opponent(favoured));
            if (isOnLines)
                lines.push_back(point);
        }
        position.setStone({crossing, crossing}, Stone::None);
        while (position.board().stoneCount() > stones)
            position.setStone(lines[random() % lines.size()], Stone::None);
        position.setToMove(favoured);
        if (solve(position, WinBy::Threats, {.nodes = 100}).line.size() >= 3) {
            position.setToMove(random() % 2 == 0 ? Stone::Black : Stone::White);
            return position;
        }
    }
}

Move bestMove(const Position& position, int level = maxLevel, std::uint64_t seed = 0)
{
    return Search(smallTable).run({position, {.nodes = 20'000}, level, seed}).bestMove().value();
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchWithNodesToSpareShortensItsFirstWin()
    {
        const Position position =
            played("h9i10i9g9j9l9k9g8h8i8k8j8e7f7j7g7l7h7g6i7i6k7j6h6k6l6j5m6l5m5n4i4h5g4j4j3m4n3k4l4l3m2");
        QCOMPARE(Search(smallTable).run({position}).lines.front().score, Score::winIn(7));
    }

    void everyLevelMovesLegallyOnOddPositions()
    {
        std::mt19937 random(1);
        Search search(smallTable);
        for (int round = 0; round < 600; ++round) {
            const Variant variant{allRules[round % 5], std::array{5, 6, 9, 15, 22}[round / 5 % 5]};
            const Position position = crowdedPosition(variant, static_cast<int>(random() % 90), random);
            const int level = minLevel + static_cast<int>(random() % maxLevel);
            const SearchReport report =
                search.run({position, {.nodes = 1 + random() % 3000}, level, random(), 2, 3});
            QVERIFY(report.bestMove());
            for (const ScoredLine& line : report.lines)
                QVERIFY(replayed(position, line.moves));
        }
    }

    void proofsHoldAgainstTheReferee()
    {
        std::mt19937 random(2);
        int proofs = 0;
        for (int round = 0; round < 60; ++round) {
            const Position position = endgame(allRules[round % 5], random);
            const Stone mover = position.toMove();
            const Score score = Search(smallTable).run({position, {.depth = 12}}).lines.at(0).score;
            if (score.isProven())
                QVERIFY(forcesWin(position, score.isWin() ? mover : opponent(mover), score.plies()));
            proofs += score.isProven() && score.plies() > 2 ? 1 : 0;

            const Solution solution = solve(position, WinBy::Threats, {.nodes = 10'000});
            if (solution.kind == Kind::Win || solution.kind == Kind::Loss) {
                const Stone winner = solution.kind == Kind::Win ? mover : opponent(mover);
                QVERIFY(endsInFive(position, solution.line, winner));
                QVERIFY(forcesWin(position, winner, static_cast<int>(solution.line.size())));
            }
        }
        QVERIFY(proofs > 10);
    }

    void searchAndSolverNeverContradict()
    {
        std::mt19937 random(3);
        int agreed = 0;
        for (int round = 0; round < 200; ++round) {
            const Position position = crowdedPosition({allRules[round % 5], 12}, 14, random);
            const Score score = Search(smallTable).run({position, {.nodes = 10'000}}).lines.at(0).score;
            const Solution solution = solve(position, WinBy::Threats, {.nodes = 10'000});
            if (solution.kind == Kind::Win)
                QVERIFY(!score.isLoss() && endsInFive(position, solution.line, position.toMove()));
            if (solution.kind == Kind::Loss)
                QVERIFY(!score.isWin() && endsInFive(position, solution.line, opponent(position.toMove())));
            agreed += score.isProven() && !solution.line.empty() ? 1 : 0;
        }
        QVERIFY(agreed > 40);
    }

    void solvesTheOutsideProblems()
    {
        QFile file(WUZI_SHARED_DIR "/positions/forced-wins.tsv");
        if (!file.open(QFile::ReadOnly))
            QSKIP("The outside test data is absent.");
        file.readLine();
        while (!file.atEnd()) {
            const QByteArrayList row = file.readLine().split('\t');
            const Position position = played(row[1].toStdString(), {parseRule(row[0].toStdString()).value()});
            Solution solution = solve(position, WinBy::Fours, {});
            QVERIFY2(solution.kind == (row[2] == "vcf" ? Kind::Win : Kind::None), row[1]);
            if (row[2] == "vct")
                solution = solve(position, WinBy::Threats, {.nodes = 1'000'000});
            if (row[2] != "novcf")
                QVERIFY2(endsInFive(position, solution.line, position.toMove()), row[1]);
        }
    }

    void counterFourSpoilsAFourThree()
    {
        // The block at i8 gives White a four of its own.
        const Position position = setUp("e8 f8 g8 h9 h10 i3", "d8 i5 i6 i7", Stone::Black);
        Position harmless = position;
        harmless.setStone(at("i5"), Stone::None);
        QCOMPARE(solve(harmless, WinBy::Fours, {}).line.size(), 5U);
        QVERIFY(solve(position, WinBy::Fours, {.plies = 5}).kind == Kind::None);
    }

    void whiteWinsByAFoulTrap()
    {
        const Position trap = setUp("h8 f6 f7 h7 g2", "g5 g4 g3", Stone::White, renju);
        const Solution solution = solve(trap, WinBy::Fours, {});
        QCOMPARE(solution.line.size(), 3U);
        QVERIFY(endsInFive(trap, solution.line, Stone::White));
        QVERIFY(solve(setUp("h8 f6 f7 h7 g2", "g5 g4 g3", Stone::White), WinBy::Fours, {}).kind ==
                Kind::None);

        const Position sprung = *replayed(trap, {at("g6")});
        QVERIFY(Search().run({sprung}).lines.at(0).score == Score::lossIn(2));
        for (int level = minLevel; level <= maxLevel; ++level)
            QVERIFY(!sprung.check(bestMove(sprung, level)));
    }

    void nodeLimitsRepeatAndNeverChangeAVerdict()
    {
        std::mt19937 random(4);
        int cutShort = 0;
        for (int round = 0; round < 100; ++round) {
            const Position position = crowdedPosition({allRules[round % 5], 12}, 16, random);
            const WinBy means = round % 2 == 0 ? WinBy::Fours : WinBy::Threats;
            const Solution full = solve(position, means, {.nodes = 50'000});
            for (const std::uint64_t nodes : {3, 40, 600}) {
                const Solution first = solve(position, means, {.nodes = nodes});
                const Solution second = solve(position, means, {.nodes = nodes});
                QVERIFY(first.kind == second.kind && first.line == second.line);
                QCOMPARE(first.nodes, second.nodes);
                const bool missesLoss = first.kind == Kind::None && full.kind == Kind::Loss;
                if (first.kind == Kind::Unknown || missesLoss)
                    ++cutShort;
                else
                    QVERIFY(first.kind == full.kind || full.kind == Kind::Unknown);
            }
        }
        QVERIFY(cutShort > 20);
    }

    void solverStopsWhenAsked()
    {
        const Position position = played("h8a1i8o1");
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(solve(position, WinBy::Threats, {}, stopped.get_token()).nodes <= 256);
        QVERIFY(solve(position, WinBy::Threats, {.nodes = 1}).kind == Kind::Unknown);
    }

    void finishedGamesHaveNoMove()
    {
        const Position won = played("a1a2b1b2c1c2d1d2e1");
        QVERIFY(!Search().run({won}).bestMove());
        QVERIFY(solve(won, WinBy::Threats, {}).kind == Kind::Loss);
    }

    void lostItStillBlocks()
    {
        const Move block = bestMove(setUp("f8 g8 h8 i8", "a1 c1 o15", Stone::White));
        QVERIFY(block == at("e8") || block == at("j8"));
    }

    void lostAfterAPassItTakesTheDraw()
    {
        Position position = setUp("a1 c1 o15", "f8 g8 h8 i8", Stone::White, renju);
        position.play(Move::pass());
        QVERIFY(bestMove(position).isPass());
        QVERIFY(solve(position, WinBy::Threats, {}).kind == Kind::None);
    }

    void reportsSeveralLinesAndHonoursExclusions()
    {
        SearchRequest request{.position = played("h8i9j7"), .limits = {.depth = 5}, .lineCount = 4};
        const SearchReport report = Search(smallTable).run(request);
        QCOMPARE(report.depth, 5);
        QVERIFY(std::ranges::is_sorted(report.lines, std::greater{}, &ScoredLine::score));
        for (const ScoredLine& line : report.lines)
            request.excluded.push_back(line.moves.front().point());
        QCOMPARE(std::set(request.excluded.begin(), request.excluded.end()).size(), 4U);
        QCOMPARE(std::ranges::count(request.excluded, Search(smallTable).run(request).bestMove()->point()),
                 0);
    }

    void mirrorImagesAreSearchedOnce()
    {
        // Next to a stone in the centre, these four are one move.
        SearchRequest request{.position = played("h8"), .limits = {.nodes = 50'000, .depth = 4}};
        request.excluded = request.position.board().points();
        for (const char* name : {"g7", "g9", "i7", "i9"})
            std::erase(request.excluded, at(name));
        std::set<Point> chosen;
        for (request.seed = 1; request.seed <= 30; ++request.seed) {
            const SearchReport report = Search(smallTable).run(request);
            QCOMPARE(report.depth, 4);
            const Point choice = report.bestMove().value().point();
            chosen.insert(choice);

            SearchRequest alone = request;
            alone.limits = {.depth = 4};
            alone.excluded = request.position.board().points();
            std::erase(alone.excluded, choice);
            QCOMPARE(report.nodes, Search(smallTable).run(alone).nodes);
        }
        QCOMPARE(chosen.size(), 4U);
        request.lineCount = 4;
        QCOMPARE(Search(smallTable).run(request).lines.size(), 4U);
    }

    void stopAndDestructionDeliverOneResult()
    {
        std::atomic<int> results = 0;
        const auto count = [&](const SearchReport& report) { results += report.bestMove() ? 1 : 100; };
        std::latch running(1);
        {
            Search search(smallTable);
            search.start({.position = played("h8i9"), .threads = 3}, count, [&](const SearchReport& report) {
                if (report.depth >= 3 && !running.try_wait())
                    running.count_down();
            });
            running.wait();
            search.stop();
            QVERIFY(search.wait().depth >= 3);
            QCOMPARE(results.load(), 1);
            search.start({played("h8")}, count);
            search.start({played("h8h9")}, count);
        }
        QCOMPARE(results.load(), 3);
    }

    void seedsVaryThePlayButKeepItNearby()
    {
        const Position position = played("h8i9");
        for (int level = minLevel; level < maxLevel; ++level) {
            std::set<Point> chosen;
            for (std::uint64_t seed = 1; seed <= 12; ++seed) {
                const Point point = bestMove(position, level, seed).point();
                QVERIFY(std::abs(point.column - 7) <= 4 && std::abs(point.row - 7) <= 4);
                chosen.insert(point);
            }
            QVERIFY(chosen.size() > 1);
            QVERIFY(bestMove(position, level, 7) == bestMove(position, level, 7));
            QVERIFY(bestMove(Position(), level) == at("h8"));
        }
    }

    void levelOneOverlooksDiagonalsMost()
    {
        const auto misses = [](std::string_view three, const std::vector<Move>& blocks, int level) {
            const Position position = setUp(three, "c3 m2", Stone::White);
            int count = 0;
            for (std::uint64_t seed = 0; seed < 100; ++seed)
                count += std::ranges::count(blocks, bestMove(position, level, seed)) == 0 ? 1 : 0;
            return count;
        };
        const int missedRows = misses("g8 h8 i8", {at("f8"), at("j8")}, 1);
        const std::vector<Move> diagonalBlocks{at("f10"), at("i7"), at("k5")};
        QVERIFY(missedRows > 10);
        QVERIFY(misses("g9 h8 j6", diagonalBlocks, 1) > missedRows);
        QCOMPARE(misses("g9 h8 j6", diagonalBlocks, 5), 0);
    }

    /// A change to the search or the weights changes this number; nothing else may.
    void benchSignatureIsPinned() { QCOMPARE(runBenchmark(defaultBenchDepth).signature, 0x975b273aU); }

    void drawsGrowLikelierAsPlayRunsOut()
    {
        const Position blocked = setUp("a1 b3 c5 d2 e4", "a2 b4 c3 d5 e1", Stone::Black, {.size = 5});
        QCOMPARE(drawishnessAfter(blocked, {}), 1);
        QCOMPARE(drawishnessAfter(played("a1a2b1b2c1c2d1d2"), std::vector<Move>{at("e1")}), 0);

        // From a drawn game of the engine against itself.
        const Position spent =
            played("g15f13h15d13d12f15e13c11f11c10c9e10d10e11d11e8e9d8h10f7d9f9f8g7h7i9g9i11i10j10h8h9j9d7c6k"
                   "9h12h11g10j8g11g12l8e14d15k11i7l11j11j6i13f10g6f5k10i8e6d6e5d14c12h4j7l7i6l9l12g14f14m11n"
                   "12k5k12j12e4e3f3d5d4f6g5l6m12o12g4h5g3g2n11l13h2m5k7c4m9n10b12");
        QVERIFY(drawishnessAfter(spent, {}) > 0.8);
        QVERIFY(drawishnessAfter(played("f8h7j7h8h6g7"), {}) < 0.5);
    }

    void takesADrawOnlyWithoutChances()
    {
        const Position openThree = setUp("g8 h8 i8", "a1 o1 a15", Stone::Black);
        QVERIFY(seesNoChances(openThree, Stone::White));
        QVERIFY(!seesNoChances(openThree, Stone::Black));
        QVERIFY(!seesNoChances(played("h8"), Stone::White));
        const Position blocked = setUp("a1 b3 c5 d2 e4", "a2 b4 c3 d5 e1", Stone::Black, {.size = 5});
        QVERIFY(seesNoChances(blocked, Stone::Black));
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "tst_search.moc"
