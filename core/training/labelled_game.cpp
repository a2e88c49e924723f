#include "core/training/labelled_game.h"

#include "core/rules/notation.h"

#include <sstream>

namespace wuzi::training {
namespace {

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

    Position position(game.variant);
    const auto isLegal = [&](Move move) { return !move.isPass() && !position.check(move); };
    for (const Move move : game.opening) {
        if (!isLegal(move))
            return std::nullopt;
        position.play(move);
    }
    std::string pair;
    for (int score = 0; words >> pair >> score;) {
        const std::vector<Move> moves = parseMoves(pair).moves;
        if (moves.size() != 2 || !isLegal(moves[0]) || !isLegal(moves[1]))
            return std::nullopt;
        game.moves.push_back({moves[0].point(), moves[1].point(), score});
        position.play(moves[0]);
    }
    if (pair == "drawn" || pair == "decided")
        game.isDrawn = pair == "drawn";
    else if (pair != "end")
        return std::nullopt;
    return game;
}

} // namespace

Position LabelledGame::afterOpening() const
{
    Position position(variant);
    for (const Move move : opening)
        position.play(move);
    return position;
}

std::optional<double> LabelledGame::resultFor(std::size_t move) const
{
    if (!isDrawn)
        return std::nullopt;
    if (*isDrawn)
        return 0.5;
    const bool movesLast = (moves.size() - move) % 2 == 1;
    return movesLast == (moves.back().score > 0) ? 1 : 0;
}

std::string lineOf(const LabelledGame& game)
{
    std::ostringstream out;
    out << ruleName(game.variant.rule) << ' ' << game.variant.size << ' ' << toString(game.opening);
    for (const LabelledMove& move : game.moves)
        out << ' ' << toString(move.played) << toString(move.best) << ' ' << move.score;
    if (game.isDrawn)
        out << (*game.isDrawn ? " drawn" : " decided");
    else
        out << " end";
    return out.str();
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
