#include "core/mining/puzzle_miner.h"

#include "core/engine/win_chance.h"
#include "core/mining/puzzle_motifs.h"
#include "core/puzzles/puzzle_judge.h"
#include "core/study/defences.h"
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
/// Far below judgingNodes, so that the judge also settles the moves that a user tries.
constexpr std::uint64_t miningNodes = 30'000;
constexpr std::uint64_t defenceNodes = 100'000;
constexpr std::uint64_t exactNodes = 20'000'000;
constexpr std::size_t mostFirstMoves = 2;
constexpr int longestQuietWin = 15;
constexpr std::size_t positionsSearchedForThreats = 12;
constexpr int fewestStones = 7;
constexpr int mostStones = 56;
constexpr int minerLevels = 5;
/// The weakest levels seldom make a quiet threat.
constexpr int weakestQuietMiner = 3;
constexpr int strongestGrader = 6;
constexpr int triesPerLevel = 4;

/// How many puzzles to take, for each rule and colour, of up to so many moves.
struct Quota {
    Goal goal;
    int longest;
    int count;
};
constexpr auto quotas = std::to_array<Quota>({
    {Goal::WinByFours, 1, 5},    {Goal::WinByFours, 2, 22},     {Goal::WinByFours, 3, 75},
    {Goal::WinByFours, 4, 65},   {Goal::WinByFours, 5, 40},     {Goal::WinByFours, 7, 25},
    {Goal::WinByFours, 20, 10},  {Goal::WinByThreats, 3, 40},   {Goal::WinByThreats, 4, 70},
    {Goal::WinByThreats, 5, 58}, {Goal::WinByThreats, 7, 25},   {Goal::WinByThreats, 20, 6},
    {Goal::Defend, 1, 6},        {Goal::Defend, 2, 62},         {Goal::Defend, 20, 40},
    {Goal::FoulTrap, 2, 30},     {Goal::FoulTrap, 3, 30},       {Goal::FoulTrap, 4, 20},
    {Goal::FoulTrap, 20, 15},    {Goal::WinByQuietMove, 6, 20}, {Goal::WinByQuietMove, 8, 15},
    {Goal::WinWithin, 4, 38},    {Goal::WinWithin, 5, 30},
});

bool hasNoWin(const Position& position, WinBy means, const SolveLimits& limits)
{
    const Solution::Kind kind = solve(position, means, limits).kind;
    return kind == Solution::Kind::None || kind == Solution::Kind::Loss;
}

Position withoutFouls(const Position& position)
{
    GameRecord record = GameRecord::fromPosition(position);
    record.variant.rule = Rule::Freestyle;
    return record.positionAt(NodeId::Root);
}

bool hasOnlyDefence(const Position& position, std::uint64_t nodes)
{
    using enum Defence::Standing;
    const ForcedWin threat = findThreat(position, {.nodes = nodes});
    if (threat.line.empty() || !hasNoWin(position, WinBy::Threats, {.nodes = nodes}))
        return false;
    const auto tried = tryEveryDefence(position, {.nodes = nodes, .likely = threat.line, .enough = 2});
    return movesThat(NoQuickLoss, tried).size() == 1 && movesThat(Unsettled, tried).empty();
}

struct GameMoment {
    Position position;
    Move lastMove;
    Move nextMove;
};

std::vector<GameMoment> selfPlay(Rule rule, int weakest, std::mt19937_64& random, Search& search)
{
    const auto randomLevel = [&] { return weakest + static_cast<int>(random() % minerLevels); };
    const std::array levels{randomLevel(), randomLevel()};
    search.reset(rule);
    std::vector<GameMoment> moments;
    Move last;
    Position position({rule, defaultBoardSize});
    for (int ply = 0; ply <= mostStones && !position.outcome().isOver(); ++ply) {
        const Move next =
            *search.run({.position = position, .level = levels[ply % 2], .seed = random()}).bestMove();
        if (ply >= fewestStones)
            moments.push_back({position, last, next});
        position.play(next);
        last = next;
    }
    return moments;
}

/// The positions of a new game, in random order.
std::vector<GameMoment> momentsToSearch(int game, WinBy means, std::mt19937_64& random, Search& search)
{
    // Traps are rare, so most games are Renju.
    const Rule rule = game % 5 < 2 ? Rule::Freestyle : Rule::Renju;
    std::vector<GameMoment> moments =
        selfPlay(rule, means == WinBy::AnyMeans ? weakestQuietMiner : minLevel, random, search);
    std::ranges::shuffle(moments, random);
    if (means == WinBy::Threats)
        moments.resize(std::min(moments.size(), positionsSearchedForThreats));
    return moments;
}

/// A defence that loses to a quiet threat is none.
bool defenceStandsFullSearch(const Puzzle& puzzle)
{
    if (puzzle.goal != Goal::Defend)
        return true;
    const std::optional<Move> defence = traitsOf(puzzle.goal).judge.findAnswer(puzzle, {});
    Search search;
    const auto attack =
        defence ? weighedLine(search, {afterMove(puzzle.position, *defence), {.nodes = defenceNodes}})
                : std::nullopt;
    return attack && winChance(-attack->score, puzzle.position.variant().rule) >= leastHope;
}

/// A quiet win is looked for only where the game went on with a quiet threat, since the search takes long.
std::optional<Puzzle> quietCandidateAt(const GameMoment& moment)
{
    const Position& position = moment.position;
    if (effectOf(position, moment.nextMove).makes != Motif::QuietThreat ||
        !hasNoWin(position, WinBy::Threats, {.nodes = miningNodes}))
        return std::nullopt;
    const ForcedWin win = findQuietWin(position, {.nodes = miningNodes, .plies = longestQuietWin});
    return win.line.empty()
               ? std::nullopt
               : std::optional<Puzzle>({position, Goal::WinByQuietMove, winnersMoves(win.plies)});
}

/// A win that threats alone take longer over, and that few first moves keep.
std::optional<Puzzle> limitCandidateAt(const Position& position)
{
    const Solution byThreats = solve(position, WinBy::Threats, {.nodes = glanceNodes});
    if (byThreats.kind != Solution::Kind::Win || byThreats.plies < 9 ||
        !threatsOf(position, opponent(position.toMove())).empty())
        return std::nullopt;
    const Solution win = solveWithin(
        position, std::min(winnersMoves(byThreats.plies) - 1, Puzzle::mostStones), {.nodes = defenceNodes});
    if (win.line.empty() || !hasNoWin(position, WinBy::Threats, {.nodes = miningNodes, .plies = win.plies}))
        return std::nullopt;
    return Puzzle{position, Goal::WinWithin, winnersMoves(win.plies)};
}

bool hasFewSolutions(const Puzzle& puzzle)
{
    const FirstMoves first = movesWinningWithin(puzzle.position, puzzle.moves, {.nodes = exactNodes});
    return first.areAll && first.points.size() <= mostFirstMoves;
}

/// The puzzle that a quick look suggests; isSoundPuzzle() has the last word.
std::optional<Puzzle> candidateAt(const Position& position, WinBy means)
{
    const ForcedWin win = findForcedWin(position, means, {.nodes = glanceNodes});
    if (win.line.empty()) {
        const ForcedWin threat = win.isRuledOut && means == WinBy::Threats
                                     ? findThreat(position, {.nodes = glanceNodes})
                                     : ForcedWin();
        return threat.line.empty()
                   ? std::nullopt
                   : std::optional<Puzzle>({position, Goal::Defend, winnersMoves(threat.plies)});
    }
    // A forced block is no way to begin.
    if (win.line.size() > 1 && !winningPoints(position, opponent(position.toMove())).empty())
        return std::nullopt;
    const Goal byFours = forbiddenBlockIn(position, win.line) ? Goal::FoulTrap : Goal::WinByFours;
    return Puzzle{position, win.means == WinBy::Fours ? byFours : Goal::WinByThreats,
                  winnersMoves(win.plies)};
}

/// The places in the collection that are still free.
class Vacancies {
public:
    int& operator[](const Puzzle& puzzle)
    {
        const auto quota = std::ranges::find_if(quotas, [&](const Quota& each) {
            return each.goal == puzzle.goal && puzzle.moves <= each.longest;
        });
        const std::tuple key(quota - quotas.begin(), puzzle.position.variant().rule,
                             puzzle.position.toMove());
        return m_free.try_emplace(key, quota == quotas.end() ? 0 : quota->count).first->second;
    }

private:
    std::map<std::tuple<std::ptrdiff_t, Rule, Stone>, int> m_free;
};

std::optional<Puzzle> candidateFor(const MiningOrder& order, const GameMoment& moment, WinBy means)
{
    if (order.isForLimits)
        return limitCandidateAt(moment.position);
    if (means == WinBy::AnyMeans)
        return quietCandidateAt(moment);
    const std::optional<Puzzle> puzzle = candidateAt(moment.position, means);
    return puzzle && puzzle->means() == means ? puzzle : std::nullopt;
}

bool isFitToKeep(const MiningOrder& order, const Puzzle& puzzle)
{
    return isSoundPuzzle(puzzle, miningNodes) && defenceStandsFullSearch(puzzle) &&
           (!order.isForLimits || hasFewSolutions(puzzle));
}

} // namespace

bool isSoundPuzzle(const Puzzle& puzzle, std::uint64_t nodes)
{
    const Position& position = puzzle.position;
    if (position.outcome().isOver())
        return false;
    if (!puzzle.isAttack())
        return hasOnlyDefence(position, nodes);
    const int plies = 2 * puzzle.moves - 1;
    if (puzzle.goal == Goal::WinWithin)
        return solveWithin(position, puzzle.moves, {.nodes = exactNodes}).plies == plies;
    if (puzzle.goal == Goal::WinByQuietMove)
        return hasNoWin(position, WinBy::Threats, {.nodes = nodes}) &&
               findQuietWin(position, {.nodes = nodes, .plies = plies}).plies == plies;
    if (solve(position, puzzle.means(), {.nodes = nodes, .plies = plies}).kind != Solution::Kind::Win)
        return false;
    if (plies > 1 && !hasNoWin(position, puzzle.means(), {.nodes = nodes, .plies = plies - 2}))
        return false;
    if (puzzle.goal == Goal::WinByFours)
        return true;
    return hasNoWin(puzzle.goal == Goal::FoulTrap ? withoutFouls(position) : position, WinBy::Fours,
                    {.nodes = nodes});
}

std::optional<Puzzle> withShorterWin(const Puzzle& puzzle, int stones)
{
    if (puzzle.goal != Goal::WinByThreats && puzzle.goal != Goal::WinByQuietMove)
        return std::nullopt;
    const Solution win =
        solveWithin(puzzle.position, std::min(puzzle.moves - 1, stones), {.nodes = exactNodes});
    if (win.line.empty())
        return std::nullopt;
    return Puzzle{.position = puzzle.position,
                  .goal = Goal::WinWithin,
                  .moves = winnersMoves(win.plies),
                  .lastMove = puzzle.lastMove};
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
    const int perMove = puzzle.isAttack() && puzzle.means() != WinBy::Fours ? 150 : 110;
    const int reading = puzzle.goal == Goal::Defend && puzzle.moves > 1
                            ? 400 + 50 * std::min(puzzle.moves, 8)
                            : perMove * (std::min(puzzle.moves, 10) - 1);
    const int hidden = puzzle.goal == Goal::FoulTrap || puzzle.goal == Goal::WinWithin ? 300 : 0;
    return 300 + 900 * misses / (strongestGrader * triesPerLevel) + reading + hidden +
           3 * puzzle.position.board().stoneCount();
}

Puzzles minePuzzles(const MiningOrder& order)
{
    std::mt19937_64 random(order.seed);
    Search search(minerTableBytes);
    Vacancies vacancies;
    QSet<QString> known;
    Puzzles puzzles;
    const auto take = [&](Puzzle puzzle) {
        --vacancies[puzzle];
        puzzle = withShorterWin(puzzle, Puzzle::mostStones).value_or(puzzle);
        if (puzzle.motifs.empty())
            puzzle.motifs = findMotifs(puzzle, judgingNodes);
        if (!puzzle.difficulty)
            puzzle.difficulty = measureDifficulty(puzzle);
        known << symmetricKey(puzzle.position);
        puzzles.push_back(puzzle);
        if (order.onPuzzle)
            order.onPuzzle(puzzle);
    };
    for (const Puzzle& puzzle : order.kept) {
        if (!puzzle.motifs.empty() || defenceStandsFullSearch(puzzle))
            take(puzzle);
    }
    for (int game = 0; game < order.maxGames; ++game) {
        // Threats cost far more to search than fours, and abound.
        const WinBy means = order.isForLimits
                                ? WinBy::Threats
                                : std::array{WinBy::Fours, WinBy::Threats, WinBy::AnyMeans}[game % 3];
        const std::vector<GameMoment> moments = momentsToSearch(game, means, random, search);
        for (const GameMoment& moment : moments) {
            std::optional<Puzzle> puzzle = candidateFor(order, moment, means);
            if (!puzzle || vacancies[*puzzle] <= 0 || known.contains(symmetricKey(moment.position)) ||
                !isFitToKeep(order, *puzzle))
                continue;
            if (!moment.lastMove.isPass())
                puzzle->lastMove = moment.lastMove.point();
            take(*puzzle);
            break;
        }
        if (order.onProgress)
            order.onProgress(game + 1, puzzles.size());
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    return puzzles;
}

} // namespace wuzi
