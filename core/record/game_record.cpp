#include "core/record/game_record.h"

namespace wuzi {
namespace {

QByteArray nameProperty(Stone colour)
{
    return colour == Stone::Black ? "PB" : "PW";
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

void GameRecord::applyNode(NodeId node, Position& position) const
{
    if (const auto move = tree.move(node)) {
        position.setToMove(tree.mover(node));
        position.play(*move);
    }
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
    return {text.mid(2).startsWith(u'R') ? Ending::Resignation : Ending::Recorded,
            text.startsWith(u'B') ? Stone::Black : Stone::White};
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
    else if (outcome.ending == Ending::Foul)
        text += 'F';
    tree.setValue(NodeId::Root, "RE", text);
}

} // namespace wuzi
