#include "core/training/self_play.h"

#include "core/rules/notation.h"

#include <algorithm>
#include <random>
#include <sstream>

namespace wuzi::training {
namespace {

/// A variant, and its share of the games.
struct Portion {
    Variant variant;
    int percent;
};
constexpr std::array portions{Portion{{}, 50},
                              Portion{{Rule::Freestyle, 20}, 6},
                              Portion{{Rule::Standard}, 12},
                              Portion{{Rule::Renju}, 24},
                              Portion{{Rule::Caro}, 4},
                              Portion{{Rule::Caro5}, 4}};
constexpr int longestGame = 110;
constexpr int carelessPercent = 16;
constexpr int carelessLevel = 3;
constexpr std::uint64_t openingNodes = 600;
constexpr int levelEnough = 200;

Variant variantAt(int percentile)
{
    return std::ranges::find_if(portions,
                                [&](const Portion& portion) { return (percentile -= portion.percent) < 0; })
        ->variant;
}

Position positionAfter(Variant variant, const std::vector<Move>& moves)
{
    Position position(variant);
    for (const Move move : moves)
        position.play(move);
    return position;
}

std::optional<LabelledGame> parseGame(const std::string& line)
{
    std::istringstream words(line);
    std::string rule;
    std::string opening;
    LabelledGame game;
    words >> rule >> game.variant.size >> opening;
    game.variant.rule = parseRule(rule).value_or(Rule::Freestyle);
    if (!parseRule(rule) || !game.variant.isPlayable())
        return std::nullopt;
    game.opening = parseMoves(opening).moves;

    Position position = positionAfter(game.variant, game.opening);
    std::string pair;
    for (int score = 0; words >> pair >> score;) {
        const std::vector<Move> moves = parseMoves(pair).moves;
        const auto isLegal = [&](Move move) { return !move.isPass() && !position.check(move); };
        if (moves.size() != 2 || !isLegal(moves[0]) || !isLegal(moves[1]))
            return std::nullopt;
        game.moves.push_back({moves[0].point(), moves[1].point(), score});
        position.play(moves[0]);
    }
    return pair == "end" ? std::optional(game) : std::nullopt;
}

} // namespace

std::vector<Move> balancedOpening(Variant variant, Search& search, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    while (true) {
        const Point centre{1 + below(variant.size - 2), 1 + below(variant.size - 2)};
        const int radius = 2 + below(3);
        const std::size_t length = 2 + below(6);
        Position position(variant);
        std::vector<Move> moves;
        while (moves.size() < length) {
            const Point point =
                centre + Direction{below(2 * radius + 1) - radius, below(2 * radius + 1) - radius};
            if (!position.check(point)) {
                position.play(point);
                moves.emplace_back(point);
            }
        }
        if (std::abs(search.run({position, {.nodes = openingNodes}}).lines.front().score.points()) <=
            levelEnough)
            return moves;
    }
}

LabelledGame playGame(Search& search, std::uint64_t nodesPerMove, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    const Variant variant = variantAt(static_cast<int>(random() % 100));
    search.reset(variant.rule);
    LabelledGame game{variant, balancedOpening(variant, search, random()), {}};
    Position position = positionAfter(variant, game.opening);
    while (!position.outcome().isOver() && game.moves.size() < longestGame) {
        const ScoredLine best = search.run({position, {.nodes = nodesPerMove}}).lines.front();
        Move played = best.moves.front();
        if (played.isPass())
            break;
        if (!best.score.isProven() && random() % 100 < carelessPercent)
            played = *search.run({.position = position, .level = carelessLevel, .seed = random()}).bestMove();
        game.moves.push_back({played.point(), best.moves.front().point(), best.score.points()});
        position.play(played);
    }
    return game;
}

void writeGame(std::ostream& out, const LabelledGame& game)
{
    out << ruleName(game.variant.rule) << ' ' << game.variant.size << ' ' << toString(game.opening);
    for (const LabelledMove& move : game.moves)
        out << ' ' << toString(move.played) << toString(move.best) << ' ' << move.score;
    out << " end\n" << std::flush;
}

std::vector<LabelledGame> readGames(std::istream& in)
{
    std::vector<LabelledGame> games;
    for (std::string line; std::getline(in, line);) {
        if (auto game = parseGame(line))
            games.push_back(std::move(*game));
    }
    return games;
}

} // namespace wuzi::training
