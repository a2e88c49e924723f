#include "core/rules/five.h"

namespace wuzi {
namespace {

bool runWins(const Board& board, const Run& run, Stone colour, Rule rule)
{
    if (run.length < fiveLength)
        return false;
    const RuleTraits& traits = traitsOf(rule);
    if (run.length > fiveLength)
        return traits.overlineWins && (!traits.restrictsBlack || colour != Stone::Black);

    // In Caro only enemy stones block; the edge does not.
    const bool isEnclosed =
        board.at(run.before()) == opponent(colour) && board.at(run.after()) == opponent(colour);
    return !isEnclosed || !traits.canBeEnclosed;
}

} // namespace

std::vector<Point> Run::points() const
{
    std::vector<Point> all;
    all.reserve(length);
    for (int step = 0; step < length; ++step)
        all.push_back(first + direction * step);
    return all;
}

Run runThrough(const Board& board, Point point, Direction direction, Stone colour)
{
    Run run{point, direction, 1};
    for (; board.at(run.before()) == colour; ++run.length)
        run.first = run.before();
    while (board.at(run.after()) == colour)
        ++run.length;
    return run;
}

std::vector<Point> winningLine(const Board& board, Point point, Stone colour, Rule rule)
{
    for (const Direction direction : lineDirections) {
        const Run run = runThrough(board, point, direction, colour);
        if (runWins(board, run, colour, rule))
            return run.points();
    }
    return {};
}

} // namespace wuzi
