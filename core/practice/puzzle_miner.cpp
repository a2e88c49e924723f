#include "core/practice/puzzle_miner.h"

#include "core/practice/puzzle_judge.h"
#include "core/study/position_key.h"
#include "core/study/threats.h"

#include <QSet>

#include <algorithm>
#include <map>
#include <random>

namespace wuzi {
namespace {

constexpr std::size_t minerTableBytes = std::size_t{1} << 20;
constexpr std::uint64_t glanceNodes = 5'000;
/// Far below what the judge has, so that it also settles the moves that a user tries.
constexpr std::uint64_t miningNodes = 30'000;
constexpr std::size_t positionsSearchedForThreats = 12;
constexpr int fewestStones = 7;
constexpr int mostStones = 56;
constexpr int strongestMiner = 5;
constexpr int strongestGrader = 6;
constexpr int triesPerLevel = 4;

/// How many puzzles to take, for each rule and colour, of up to so many moves.
struct Quota {
    Goal goal;
    int longest;
    int count;
};
constexpr auto quotas = std::to_array<Quota>({
    {Goal::WinByFours, 1, 5},    {Goal::WinByFours, 2, 14},   {Goal::WinByFours, 3, 22},
    {Goal::WinByFours, 4, 18},   {Goal::WinByFours, 5, 13},   {Goal::WinByFours, 7, 10},
    {Goal::WinByFours, 20, 6},   {Goal::WinByThreats, 3, 10}, {Goal::WinByThreats, 4, 14},
    {Goal::WinByThreats, 5, 18}, {Goal::WinByThreats, 7, 14}, {Goal::WinByThreats, 20, 4},
    {Goal::Defend, 1, 6},        {Goal::Defend, 2, 24},       {Goal::Defend, 20, 15},
    {Goal::FoulTrap, 2, 20},     {Goal::FoulTrap, 3, 20},     {Goal::FoulTrap, 4, 15},
    {Goal::FoulTrap, 20, 15},
});

bool hasNoWin(const Position& position, WinBy means, const SolveLimits& limits)
{
    const Solution::Verdict verdict = solve(position, means, limits).verdict;
    return verdict == Solution::Verdict::None || verdict == Solution::Verdict::Loss;
}

Position withoutFouls(const Position& position)
{
    GameRecord record = GameRecord::fromPosition(position);
    record.variant.rule = Rule::Freestyle;
    return record.positionAt(NodeId::Root);
}

bool hasOnlyDefence(const Position& position, std::uint64_t nodes)
{
    using enum Resistance::Result;
    const ForcedWin threat = findThreat(position, {.nodes = nodes});
    if (threat.line.empty() || !hasNoWin(position, WinBy::Threats, {.nodes = nodes}))
        return false;
    const auto tried = tryEveryDefence(position, {.nodes = nodes, .likely = threat.line, .enough = 2});
    return movesThat(Holds, tried).size() == 1 && movesThat(Unknown, tried).empty();
}

std::vector<Position> selfPlay(Rule rule, std::mt19937_64& random, Search& search)
{
    const auto randomLevel = [&] { return minLevel + static_cast<int>(random() % strongestMiner); };
    const std::array levels{randomLevel(), randomLevel()};
    search.reset(rule);
    std::vector<Position> positions;
    Position position({rule, defaultBoardSize});
    for (int ply = 0; ply <= mostStones && !position.outcome().isOver(); ++ply) {
        if (ply >= fewestStones)
            positions.push_back(position);
        position.play(
            *search.run({.position = position, .level = levels[ply % 2], .seed = random()}).bestMove());
    }
    return positions;
}

/// What a quick look suggests; isSoundPuzzle() has the last word.
std::optional<Puzzle> candidateAt(const Position& position, WinBy means)
{
    const ForcedWin win = findForcedWin(position, means, {.nodes = glanceNodes});
    if (win.line.empty()) {
        const ForcedWin threat = win.isRuledOut && means == WinBy::Threats
                                     ? findThreat(position, {.nodes = glanceNodes})
                                     : ForcedWin();
        return threat.line.empty()
                   ? std::nullopt
                   : std::optional<Puzzle>({position, Goal::Defend, winnersMoves(threat.line.size())});
    }
    // A forced block is no way to begin.
    if (win.line.size() > 1 && !winningPoints(position, opponent(position.toMove())).empty())
        return std::nullopt;
    const Goal byFours = forbiddenBlockIn(position, win.line) ? Goal::FoulTrap : Goal::WinByFours;
    return Puzzle{position, win.means == WinBy::Fours ? byFours : Goal::WinByThreats,
                  winnersMoves(win.line.size())};
}

/// The places in the collection that are still free.
class Vacancies {
public:
    int& operator[](const Puzzle& puzzle)
    {
        const auto* quota = std::ranges::find_if(quotas, [&](const Quota& each) {
            return each.goal == puzzle.goal && puzzle.moves <= each.longest;
        });
        const std::tuple key(quota, puzzle.position.variant().rule, puzzle.position.toMove());
        return m_free.try_emplace(key, quota == quotas.end() ? 0 : quota->count).first->second;
    }

private:
    std::map<std::tuple<const Quota*, Rule, Stone>, int> m_free;
};

} // namespace

bool isSoundPuzzle(const Puzzle& puzzle, std::uint64_t nodes)
{
    const Position& position = puzzle.position;
    if (position.outcome().isOver())
        return false;
    if (!puzzle.isAttack())
        return hasOnlyDefence(position, nodes);
    const int plies = 2 * puzzle.moves - 1;
    if (solve(position, puzzle.means(), {.nodes = nodes, .plies = plies}).verdict != Solution::Verdict::Win)
        return false;
    if (plies > 1 && !hasNoWin(position, puzzle.means(), {.nodes = nodes, .plies = plies - 2}))
        return false;
    if (puzzle.goal == Goal::WinByFours)
        return true;
    return hasNoWin(puzzle.goal == Goal::FoulTrap ? withoutFouls(position) : position, WinBy::Fours,
                    {.nodes = nodes});
}

int measureDifficulty(const Puzzle& puzzle)
{
    Search search(minerTableBytes);
    std::map<Point, bool> isBest;
    int misses = 0;
    for (int level = minLevel; level <= strongestGrader; ++level) {
        for (std::uint64_t seed = 1; seed <= triesPerLevel; ++seed) {
            search.reset(puzzle.position.variant().rule);
            const Move move =
                *search.run({.position = puzzle.position, .level = level, .seed = seed}).bestMove();
            if (!isBest.contains(move.point())) {
                const Judgement::Kind kind = judgeMove(puzzle, move, {}, miningNodes).kind;
                isBest[move.point()] =
                    kind == Judgement::Kind::Solved || (kind == Judgement::Kind::GoesOn && puzzle.isAttack());
            }
            misses += isBest[move.point()] ? 0 : 1;
        }
    }
    // Each move adds about a class of strength, more so with threes, which leave the defender a choice.
    // A defence to anything but a four has to be chosen by reading the attacks that follow.
    const int perMove = puzzle.goal == Goal::WinByThreats ? 150 : 110;
    const int reading = puzzle.goal == Goal::Defend && puzzle.moves > 1
                            ? 400 + 50 * std::min(puzzle.moves, 8)
                            : perMove * (std::min(puzzle.moves, 10) - 1);
    const int foul = puzzle.goal == Goal::FoulTrap ? 300 : 0;
    return 300 + 900 * misses / (strongestGrader * triesPerLevel) + reading + foul +
           3 * puzzle.position.board().stoneCount();
}

Puzzles minePuzzles(const MiningOrder& order)
{
    std::mt19937_64 random(order.seed);
    Search search(minerTableBytes);
    Vacancies vacancies;
    QSet<QString> known;
    Puzzles puzzles;
    for (int game = 0; game < order.maxGames; ++game) {
        // Traps are rare, so most games are Renju. Threats cost far more to search than fours, and abound.
        std::vector<Position> positions =
            selfPlay(game % 3 == 0 ? Rule::Freestyle : Rule::Renju, random, search);
        const WinBy means = game % 4 == 0 ? WinBy::Threats : WinBy::Fours;
        std::ranges::shuffle(positions, random);
        if (means == WinBy::Threats)
            positions.resize(std::min(positions.size(), positionsSearchedForThreats));
        for (const Position& position : positions) {
            auto puzzle = candidateAt(position, means);
            if (!puzzle || puzzle->means() != means || vacancies[*puzzle] == 0 ||
                known.contains(symmetricKey(position)) || !isSoundPuzzle(*puzzle, miningNodes))
                continue;
            --vacancies[*puzzle];
            known << symmetricKey(position);
            puzzle->difficulty = measureDifficulty(*puzzle);
            puzzles.push_back(*puzzle);
            break;
        }
        if (order.onProgress)
            order.onProgress(game + 1, puzzles.size());
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    return puzzles;
}

} // namespace wuzi
