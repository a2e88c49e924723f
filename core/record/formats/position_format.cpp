#include "core/record/formats/alternating.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace wuzi {
namespace {

/// Programs write a game on each line, with nothing between its moves. People may instead spread one game
/// over several lines: a move on each, or with spaces or commas. This gives the moves of such a game.
std::optional<std::vector<Move>> gameOverSeveralLines(QStringView text)
{
    Reader trial({});
    std::vector<Move> moves;
    std::set<Point> taken;
    for (TextLines lines(text, trial); lines.next();) {
        const TypedMoves typed = readMoves(lines.line().toString());
        const bool isPacked = typed.moves.size() > 1 && toQString(typed.moves).size() == lines.line().size();
        if (isPacked || !typed.unread.isEmpty() || std::ssize(moves) > trial.options().limits.depth)
            return std::nullopt;
        for (const Move move : typed.moves) {
            if (!move.isPass() && !taken.insert(move.point()).second)
                return std::nullopt;
            moves.push_back(move);
        }
    }
    return trial.hasFailed() ? std::nullopt : std::optional(moves);
}

} // namespace

bool readAsOneGame(const Games& games)
{
    const auto hasOneMoveAtMost = [](const GameRecord& game) {
        return alternatingLine(game).moves.size() <= 1;
    };
    if (!std::ranges::all_of(games, hasOneMoveAtMost))
        return false;
    const auto joined = gameOverSeveralLines(QString::fromLatin1(writePositions(games, {})));
    return joined && joined->size() > 1;
}

bool beginsPositions(QStringView text)
{
    static const QRegularExpression firstMove(R"(^(pass)*([a-z]\d{1,2}(?!\d)|(?<=pass)(\W|$)))",
                                              QRegularExpression::CaseInsensitiveOption);
    return headOf(text).contains(firstMove);
}

void readPositions(const QString& text, Reader& reader)
{
    const GameRecord blank = reader.newGame(reader.options().variant.size);
    reader.noteAssumedSize();
    if (const auto moves = gameOverSeveralLines(text))
        return reader.addMoves(blank, *moves, 0);
    for (TextLines lines(text, reader); lines.next() && !lines.pausesHere();) {
        const TypedMoves typed = readMoves(lines.line().toString());
        if (!typed.unread.isEmpty())
            reader.failToRead(lines.number(), typed.unread);
        if (!typed.moves.empty())
            reader.addMoves(blank, typed.moves, lines.number());
    }
}

QByteArray writePositions(const Games& games, const WriteOptions& /*options*/)
{
    QByteArray out;
    for (const GameRecord& game : games)
        out += toQString(alternatingLine(game).moves).toLatin1() + '\n';
    return out;
}

} // namespace wuzi
