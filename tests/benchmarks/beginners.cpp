#include "tests/coach/beginners.h"

#include "core/puzzles/puzzle_judge.h"

#include <iostream>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int gamesEach = 25;
/// The moments have a search of their own, so a quick review is enough.
constexpr std::uint64_t reviewNodes = ReviewEffort::usualNodes / 10;
constexpr std::uint64_t checkNodes = 50'000;

struct Tally {
    int games = 0;
    int losses = 0;
    /// The first moment is an error with a named shape, within reach.
    int named = 0;
    /// And its answer leaves no win within reach.
    int held = 0;
    /// And the full search proves no loss after that answer.
    int heldForGood = 0;
    int plainShapes = 0;
    int unremarked = 0;
    std::size_t longestLine = 0;
};

void countGame(const GameRecord& game, Stone colour, Tally& tally)
{
    const NodeId end = game.tree.endOfLine(NodeId::Root);
    const Review review = reviewGame(Review::of(game, end), {.nodes = reviewNodes});
    const Stone winner = game.positionAt(end).outcome().winner;
    ++tally.games;
    for (const ReviewedMove& each : review.seenWithin(Reach::Beginner).moves) {
        tally.longestLine = std::max(
            {tally.longestLine, each.assessment->best.line.size(), each.assessment->reply.line.size()});
        if (each.mover() != colour || !passesOverAPlainShape(each.before, each.move))
            continue;
        ++tally.plainShapes;
        tally.unremarked += isError(each.verdict()) ? 0 : 1;
    }
    if (winner != opponent(colour))
        return;
    ++tally.losses;
    const Moments moments = chooseMoments(review, colour, Reach::Beginner);
    if (moments.empty() || !moments.front().isError() ||
        moments.front().moves > movesInSight(Reach::Beginner))
        return;
    const Moment& main = moments.front();
    const bool holds = main.kind == Moment::Kind::MissedWin || main.horizon == movesInSight(Reach::Beginner);
    ++tally.named;
    tally.held += holds ? 1 : 0;
    tally.heldForGood += holds && !scoreOfMove(main.before, main.answer, checkNodes).isLoss() ? 1 : 0;
}

void showChild(const char* name, const std::function<Beginner()>& child)
{
    constexpr int games = 400;
    for (const int level : {0, 1, 2}) {
        int wins = 0;
        for (int seed = 0; seed < games; ++seed) {
            const GameRecord game = playAgainst(level, child(), Stone::Black, seed);
            wins +=
                game.positionAt(game.tree.endOfLine(NodeId::Root)).outcome().winner == Stone::Black ? 1 : 0;
        }
        std::cout << name << ", as Black, wins " << wins << " of " << games << " against level " << level
                  << '\n'
                  << std::flush;
    }
}

} // namespace

/// How three scripted beginners fare against the first levels, and what the coach makes of their games.
int main()
{
    showChild("The child with one row at a time", oneRowAtATime);
    showChild("The child who builds at both ends", [] { return buildOwnRow; });
    Tally tally;
    for (const int level : {1, 2, 3, 4}) {
        for (const Beginner& beginner : {Beginner(buildOwnRow), forgetful(40), forgetful(15)}) {
            for (int game = 0; game < gamesEach; ++game) {
                const Stone colour = game % 2 == 0 ? Stone::Black : Stone::White;
                countGame(playAgainst(level, beginner, colour, tally.games), colour, tally);
            }
        }
        std::cout << "Up to level " << level << ": " << tally.games << " games, " << tally.losses
                  << " losses; the main moment is a named shape in " << tally.named
                  << ", another move held in " << tally.held << ", and for good in " << tally.heldForGood
                  << "; " << tally.unremarked << " of " << tally.plainShapes
                  << " fives and open fours unremarked; longest line " << tally.longestLine << " stones\n"
                  << std::flush;
    }
}
