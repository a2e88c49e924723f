#include "core/engine/board/cell.h"
#include "core/engine/opening/opening_judge.h"
#include "core/engine/opening/opening_study.h"
#include "tests/support/positions.h"

#include <QTest>

#include <set>

using namespace wuzi;
using namespace wuzi::test;

namespace {

using Act = OpeningAct::Kind;
using Step = OpeningStep::Kind;

/// Black's chance. It goes by the stones' distances, so two offers that the rules take for the same have the
/// same.
double madeUpChance(const Board& board, std::uint64_t seed)
{
    std::vector<Point> stones = board.points();
    std::erase_if(stones, [&](Point point) { return board.isVacant(point); });
    std::uint64_t sum = seed;
    for (const Point one : stones) {
        for (const Point other : stones) {
            const int across = one.column - other.column;
            const int up = one.row - other.row;
            sum += engine::scramble(16 * (across * across + up * up) + 4 * static_cast<int>(board.at(one)) +
                                    static_cast<int>(board.at(other)));
        }
    }
    return 0.02 + 0.96 * static_cast<double>(engine::scramble(sum) % 1000) / 1000;
}

/// Few enough for brute force. The first three have no symmetry with any fourth, so the fifths are distinct.
std::vector<Point> pointsFor(const Position& position)
{
    static const std::array<std::vector<const char*>, 5> byStones{
        {{"h8"},
         {"h9"},
         {"j7", "k4"},
         {"g6", "f10"},
         {"i7", "g7", "g8", "j9", "j10", "f8", "f6", "i6", "k8", "e9", "m2"}}};
    std::vector<Point> points;
    for (const char* name : byStones.at(position.board().stoneCount()))
        points.push_back(at(name));
    return points;
}

/// Plays out every sequence of acts, with no thought of which offers are best. It is the chance of the player
/// who began with Black.
std::optional<double> bruteForce(const Position& position, const Opening& opening, std::uint64_t seed)
{
    if (opening.isOver()) {
        const double chance = madeUpChance(position.board(), seed);
        return opening.isSwapped() ? 1 - chance : chance;
    }
    std::vector<OpeningAct> acts{{Act::Stay}, {Act::Swap}, {Act::Alternative}};
    for (int number = 1; number <= opening.step().count; ++number)
        acts.push_back({.kind = Act::Declare, .number = number});
    if (position.board().stoneCount() < mostOpeningStones) {
        for (const Point point : pointsFor(position)) {
            acts.push_back({Act::Place, point});
            // Offers are a set, so one order of them is enough.
            if (opening.offers().empty() || opening.offers().back() < point)
                acts.push_back({Act::Offer, point});
        }
    }
    const bool isFirstSeats = (opening.step().actor != Stone::White) != opening.isSwapped();
    std::optional<double> best;
    for (const OpeningAct& act : acts) {
        if (opening.check(position, act))
            continue;
        Position next = position;
        Opening after = opening;
        after.apply(act);
        if (act.kind == Act::Place)
            next.play(act.point);
        const std::optional<double> worth = bruteForce(next, after, seed);
        if (worth && (!best || (isFirstSeats ? *worth > *best : *worth < *best)))
            best = worth;
    }
    return best;
}

void fill(OpeningNode& node, std::uint64_t seed)
{
    node.chance = madeUpChance(node.position.board(), seed);
    if (node.position.board().stoneCount() == mostOpeningStones)
        return;
    for (const Point point : pointsFor(node.position))
        fill(node.after(point), seed);
    node.rankedMoves = static_cast<int>(node.next.size());
}

/// Knows the made-up chances, at any depth, for so many searches.
class MadeUpExaminer : public OpeningExaminer {
public:
    MadeUpExaminer(Search& search, std::uint64_t searches)
        : OpeningExaminer(search, {}, {searches}), m_left(searches)
    {
    }

    Examination examine(const Position& position, int count, int depth) override
    {
        setNodes(--m_left);
        if (count == 1)
            return {{{Move::pass(), madeUpChance(position.board(), 0)}}, depth};
        std::set<double> seen;
        Examination found{.depth = depth};
        for (const Point point : position.board().points()) {
            Board board = position.board();
            board.set(point, Stone::Black);
            const int across = std::abs(point.column - board.centre().column);
            const int up = std::abs(point.row - board.centre().row);
            if (position.board().isVacant(point) && std::max(across, up) <= 2 &&
                seen.insert(madeUpChance(board, 0)).second)
                found.moves.push_back({point, madeUpChance(board, 0)});
        }
        std::ranges::sort(found.moves, std::greater(), &RatedMove::chance);
        found.moves.resize(count);
        return found;
    }

private:
    std::uint64_t m_left;
};

OpeningNode withFifths(const std::vector<double>& chances)
{
    OpeningNode node{played("h8h9j7g6", {Rule::Renju})};
    for (std::size_t index = 0; index < chances.size(); ++index)
        node.after(pointsFor(node.position).at(index)).chance = chances[index];
    node.rankedMoves = static_cast<int>(chances.size());
    return node;
}

Opening afterFourStones(Protocol protocol)
{
    Opening opening(protocol);
    for (int stones = 0; stones < 4;) {
        stones += opening.isAt(Step::Place) ? 1 : 0;
        opening.apply({opening.isAt(Step::Place) ? Act::Place : Act::Stay});
    }
    return opening;
}

} // namespace

class ValuationTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForceUnderEveryProtocol()
    {
        for (const Protocol protocol : allProtocols) {
            for (std::uint64_t seed = 1;
                 seed <= (protocol == Protocol::Yamaguchi || protocol == Protocol::Soosorv ? 1U : 4U);
                 ++seed) {
                OpeningNode root{Position({Rule::Renju})};
                fill(root, seed);
                const Opening opening(protocol);
                QCOMPARE(worthToBlack(root, opening).value(),
                         bruteForce(root.position, opening, seed).value());
            }
        }
    }

    void theNumberToDeclareLeavesTheMostLevelGame()
    {
        const OpeningNode node = withFifths({0.99, 0.54, 0.49, 0.47, 0.44, 0.38, 0.27, 0.2});
        const std::vector<RatedAct> numbers = ratedActs(node, afterFourStones(Protocol::Soosorv));
        QCOMPARE(numbers.front().act.number, 3);
        QCOMPARE(numbers.front().worth, 0.49);
        QCOMPARE(numbers.back().act.number, 1);
        QCOMPARE(numbers.back().worth, 0.01);
    }

    void aFourthMoveIsRefutedByTenOffersOrByTheLackOfALevelFifth()
    {
        const Opening opening = afterFourStones(Protocol::Taraguchi);
        QCOMPARE(
            worthOf(withFifths({1, 1, 1, 1, 1, 1, 1, 0.95, 0.92, 0.9, 0.5}), opening, {Act::Alternative}),
            0.9);
        const RatedAct gap =
            ratedActs(withFifths({0.9, 0.9, 0.8, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1}), opening).front();
        QCOMPARE(gap.act.kind, Act::Swap);
        QCOMPARE(gap.worth, 0.8);
    }

    void aStudyFindsWhatLookingAtEverythingFinds()
    {
        Search unused;
        for (const Protocol protocol : {Protocol::Rif, Protocol::Soosorv, Protocol::Taraguchi}) {
            Opening opening(protocol);
            while (stonesToStudy(opening) > 1 || !opening.isAt(Step::Place))
                opening.apply({opening.isAt(Step::Place) ? Act::Place : Act::Stay});
            const Position position = played("h8h9j7", {Rule::Renju});
            const OpeningStudy::Options options;
            double best = 0;
            for (const Point point : likelyPoints(position, opening, 0)) {
                OpeningNode root{position};
                MadeUpExaminer examiner(unused, 2);
                OpeningStudy(root, opening, examiner, {.only = {point}}).runOut();
                best = std::max(best, worthOf(root, opening, {.point = point}).value());
            }
            OpeningNode root{position};
            MadeUpExaminer examiner(unused, 600);
            OpeningStudy study(root, opening, examiner, options);
            study.runOut();
            QCOMPARE(study.firmActs().front().worth, best);
        }
    }

    void levellingStonesAreLevelAndVary()
    {
        std::set<std::vector<Point>> openings;
        int leads = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Search search(1 << 20);
            Position position;
            std::vector<Point> points;
            for (const Move stone : levellingStones({.stones = 3}, search, {320'000, seed})) {
                position.play(stone);
                points.push_back(stone.point());
            }
            QCOMPARE(position.board().stoneCount(), 3);
            leads += std::abs(search.run({position, {.nodes = 20'000}}).lines.at(0).score.points());
            openings.insert(points);
        }
        QCOMPARE(openings.size(), 6U);
        // Openings taken at random give Black a lead of several hundred points.
        QVERIFY2(leads / 6 < 150, qPrintable(QString::number(leads / 6)));
    }
};

QTEST_GUILESS_MAIN(ValuationTest)
#include "tst_valuation.moc"
