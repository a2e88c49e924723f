#include "core/record/game_record.h"

#include "core/record/formats/sgf_values.h"

#include <algorithm>

namespace wuzi {
namespace {

QByteArray nameProperty(Stone colour)
{
    return colour == Stone::Black ? "PB" : "PW";
}

void placeSetUpStones(const GameTree& tree, NodeId node, Position& position)
{
    Board board = position.board();
    for (const auto& [name, stone] :
         {std::pair{"AE", Stone::None}, std::pair{"AB", Stone::Black}, std::pair{"AW", Stone::White}}) {
        for (const Point point : fromSgfPoints(tree.values(node, name), board.size()))
            board.set(point, stone);
    }
    for (const Point point : board.points()) {
        if (board.at(point) != position.board().at(point))
            position.setStone(point, board.at(point));
    }
}

/// Many programs leave out PL, so the next move tells, or else the number of stones.
Stone sideAfterSetUp(const GameTree& tree, NodeId node, const Board& board)
{
    if (const QString stated = tree.value(node, "PL").trimmed().toUpper(); !stated.isEmpty())
        return stated.startsWith(u'W') || stated == u"2" ? Stone::White : Stone::Black;
    if (tree.mover(node) != Stone::None)
        return opponent(tree.mover(node));
    if (const NodeId next = tree.firstChild(node); next != NodeId::None && tree.mover(next) != Stone::None)
        return tree.mover(next);
    const auto blackStones =
        std::ranges::count(board.points(), Stone::Black, [&](Point point) { return board.at(point); });
    return 2 * blackStones > board.stoneCount() ? Stone::White : Stone::Black;
}

} // namespace

GameRecord GameRecord::fromMoves(Variant variant, std::span<const Move> moves)
{
    GameRecord record{variant};
    NodeId node = NodeId::Root;
    Stone mover = Stone::Black;
    for (const Move move : moves) {
        node = record.tree.addChild(node, mover, move);
        mover = opponent(mover);
    }
    return record;
}

GameRecord GameRecord::fromPosition(const Position& position)
{
    GameRecord record{position.variant()};
    const Board& board = position.board();
    for (const Stone colour : {Stone::Black, Stone::White}) {
        QStringList points;
        for (const Point point : board.points()) {
            if (board.at(point) == colour)
                points << toSgfPoint(point, board.size());
        }
        record.tree.setValues(NodeId::Root, colour == Stone::Black ? "AB" : "AW", points);
    }
    if (board.stoneCount() > 0 || position.toMove() == Stone::White)
        record.tree.setValue(NodeId::Root, "PL", position.toMove() == Stone::Black ? "B" : "W");
    return record;
}

void GameRecord::applyNode(NodeId node, Position& position) const
{
    const bool isSetUp = hasSetUp(node);
    if (isSetUp)
        placeSetUpStones(tree, node, position);
    if (const auto move = tree.move(node)) {
        position.setToMove(tree.mover(node));
        position.play(*move);
    }
    if (isSetUp)
        position.setToMove(sideAfterSetUp(tree, node, position.board()));
}

bool GameRecord::hasSetUp(NodeId node) const
{
    const Properties all = tree.properties(node);
    return std::ranges::any_of(all, isSetUpProperty, &Property::name);
}

Position GameRecord::positionAt(NodeId node) const
{
    Position position(variant);
    for (const NodeId step : tree.pathTo(node))
        applyNode(step, position);
    return position;
}

std::vector<Move> GameRecord::movesTo(NodeId node) const
{
    std::vector<Move> moves;
    for (const NodeId step : tree.pathTo(node)) {
        if (const auto move = tree.move(step))
            moves.push_back(*move);
    }
    return moves;
}

GameRecord GameRecord::lineTo(NodeId node) const
{
    GameRecord line{.variant = variant, .isRuleAssumed = isRuleAssumed};
    NodeId end = NodeId::Root;
    for (const NodeId step : tree.pathTo(node)) {
        const bool isSetUp = hasSetUp(step);
        if (const auto move = tree.move(step); move || (isSetUp && step != NodeId::Root))
            end = line.tree.addChild(end, tree.mover(step), move.value_or(Move::pass()));
        if (!isSetUp)
            continue;
        for (const char* name : {"AB", "AW", "AE"})
            line.tree.setValues(end, name, tree.values(step, name));
        line.tree.setValue(end, "PL", positionAt(step).toMove() == Stone::Black ? "B" : "W");
    }
    return line;
}

QString GameRecord::playerName(Stone colour) const
{
    return tree.value(NodeId::Root, nameProperty(colour));
}

void GameRecord::setPlayerName(Stone colour, const QString& name)
{
    tree.setValue(NodeId::Root, nameProperty(colour), name);
}

Outcome GameRecord::result() const
{
    const QString text = tree.value(NodeId::Root, "RE").trimmed().toUpper();
    if (text == u"0" || text.endsWith(u"DRAW"))
        return {Ending::Agreement};
    if (!text.startsWith(u"B+") && !text.startsWith(u"W+"))
        return {};
    const QChar reason = text.size() > 2 ? text[2] : QChar();
    return {reason == u'R'   ? Ending::Resignation
            : reason == u'T' ? Ending::Time
                             : Ending::Recorded,
            text.startsWith(u'B') ? Stone::Black : Stone::White};
}

Outcome GameRecord::finalOutcome() const
{
    const Outcome stated = result();
    return stated.isOver() ? stated : positionAt(tree.endOfLine(NodeId::Root)).outcome();
}

void GameRecord::setResult(const Outcome& outcome)
{
    QString text;
    if (outcome.winner != Stone::None)
        text = outcome.winner == Stone::Black ? "B+" : "W+";
    else if (outcome.isOver())
        text = "0";
    if (outcome.ending == Ending::Resignation)
        text += 'R';
    else if (outcome.ending == Ending::Time)
        text += 'T';
    else if (outcome.ending == Ending::Foul || outcome.ending == Ending::Forfeit)
        text += 'F';
    tree.setValue(NodeId::Root, "RE", text);
}

} // namespace wuzi
