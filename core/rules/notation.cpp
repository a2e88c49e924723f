#include "core/rules/notation.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace wuzi {
namespace {

constexpr std::string_view passWord = "pass";
constexpr std::string_view moveSeparators = " \t\r\n,;";

// std::tolower follows the locale, where Turkish would not turn I into i.
char asciiLower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Takes one move off the front of `text`, or leaves it untouched.
std::optional<Move> takeMove(std::string_view& text)
{
    if (std::ranges::equal(text.substr(0, passWord.size()), passWord, {}, asciiLower)) {
        text.remove_prefix(passWord.size());
        return Move::pass();
    }
    const char letter = asciiLower(text.front());
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
    if (letter < 'a' || letter > 'z' || error != std::errc())
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return Point{letter - 'a', number - 1};
}

} // namespace

std::string toString(Move move)
{
    if (move.isPass())
        return std::string(passWord);
    const auto [column, row] = move.point();
    if (column < 0 || column > 'z' - 'a')
        return "?";
    return static_cast<char>('a' + column) + std::to_string(row + 1);
}

std::string toString(std::span<const Move> moves)
{
    std::string text;
    for (const Move move : moves)
        text += toString(move);
    return text;
}

ParsedMoves parseMoves(std::string_view text)
{
    std::vector<Move> moves;
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(moveSeparators), text.size()));
        const auto move = text.empty() ? std::nullopt : takeMove(text);
        if (!move)
            return {std::move(moves), text};
        moves.push_back(*move);
    }
}

std::optional<Move> parseMove(std::string_view text)
{
    const auto [moves, unread] = parseMoves(text);
    if (moves.size() != 1 || !unread.empty())
        return std::nullopt;
    return moves.front();
}

} // namespace wuzi
