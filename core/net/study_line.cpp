#include "core/net/study_line.h"

#include "core/net/shared_game.h"
#include "core/record/move_text.h"

namespace wuzi::net {
namespace {

constexpr std::array markProperties{"TR", "SQ", "CR", "MA", "LB"};
constexpr qsizetype maxLabelLength = 12;
/// Twice the points of the largest board, for the passes.
constexpr qsizetype maxLineMoves = 1000;

/// A foul may be tried, to show why it is one.
bool isPlayable(const Position& position, Move move)
{
    return position.check(move).value_or(Refusal::Forbidden) == Refusal::Forbidden;
}

/// Also behind the choices of an opening, which place no stone.
NodeId childWith(const GameTree& tree, NodeId node, Stone mover, Move move)
{
    for (std::vector<NodeId> left{node}; !left.empty();) {
        const NodeId next = left.back();
        left.pop_back();
        if (const NodeId child = tree.findChild(next, mover, move); child != NodeId::None)
            return child;
        const std::vector<NodeId> children = tree.children(next);
        std::copy_if(children.rbegin(), children.rend(), std::back_inserter(left),
                     [&](NodeId child) { return !tree.move(child); });
    }
    return NodeId::None;
}

bool isMark(const QString& mark, const Variant& variant)
{
    const QString name = mark.section(u':', 0, 0);
    const QString point = mark.section(u':', 1, 1);
    const QString label = mark.section(u':', 2);
    const auto isOnBoard = [&](QChar letter) {
        return letter >= u'a' && letter.unicode() < u'a' + variant.size;
    };
    return std::ranges::count(markProperties, name) > 0 && point.size() == 2 &&
           std::ranges::all_of(point, isOnBoard) &&
           (name == u"LB" ? !label.isEmpty() && label == plainLine(label, maxLabelLength) : mark.size() == 5);
}

} // namespace

QString lineText(const GameRecord& record, NodeId node)
{
    QStringList words;
    for (const Move move : record.movesTo(node))
        words << toQString(move);
    return words.join(u' ');
}

std::optional<NodeId> followLine(GameRecord& record, const QString& line)
{
    const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
    if (words.size() > maxLineMoves)
        return std::nullopt;
    GameRecord grown = record;
    GameTree& tree = grown.tree;
    const NodeId end = tree.endOfLine(NodeId::Root);
    NodeId node = NodeId::Root;
    Position position = grown.positionAt(node);
    for (const QString& word : words) {
        const std::optional<Move> move = readMove(word);
        if (!move || !isPlayable(position, *move))
            return std::nullopt;
        const NodeId known = childWith(tree, node, position.toMove(), *move);
        node = known == NodeId::None ? tree.addChild(node, position.toMove(), *move) : known;
        grown.applyNode(node, position);
    }
    if (tree.endOfLine(NodeId::Root) != end)
        tree.endLineAt(end);
    record = grown;
    return node;
}

Marks marksAt(const GameRecord& record, NodeId node)
{
    Marks marks;
    for (const char* name : markProperties) {
        for (const QString& value : record.tree.values(node, name)) {
            if (const QString mark = QString(name) + u':' + value; isMark(mark, record.variant))
                marks << mark;
        }
    }
    return marks;
}

void setMarks(GameRecord& record, NodeId node, const Marks& added, const Marks& erased)
{
    for (const char* name : markProperties) {
        const QString prefix = QString(name) + u':';
        QStringList values = record.tree.values(node, name);
        values.removeIf([&](const QString& value) { return erased.contains(prefix + value); });
        for (const QString& mark : added) {
            if (!mark.startsWith(prefix) || !isMark(mark, record.variant))
                continue;
            // A point has one mark of each kind.
            const QString value = mark.sliced(prefix.size());
            values.removeIf([&](const QString& each) { return each.left(2) == value.left(2); });
            values << value;
        }
        record.tree.setValues(node, name, values);
    }
}

QJsonObject lessonFrom(const GameRecord& record, NodeId node)
{
    // Stones that were set up, and moves that break the rules, can only be a part of the first position.
    Position position = record.positionAt(NodeId::Root);
    Position first = position;
    QStringList moves;
    qsizetype shown = 0;
    bool isPastNode = node == NodeId::Root;
    const std::vector<NodeId> path = record.tree.pathTo(record.tree.endOfLine(node));
    for (const NodeId each : std::span(path).subspan(1)) {
        const std::optional<Move> move = record.tree.move(each);
        const bool isBreak =
            record.hasSetUp(each) ||
            (move && (record.tree.mover(each) != position.toMove() || !isPlayable(position, *move)));
        if (isBreak && isPastNode)
            break;
        record.applyNode(each, position);
        if (isBreak) {
            first = position;
            moves.clear();
        } else if (move) {
            moves << toQString(*move);
        }
        shown = isPastNode ? shown : moves.size();
        isPastNode = isPastNode || each == node;
    }
    QStringList black;
    QStringList white;
    for (const Point point : first.board().points()) {
        if (const Stone stone = first.board().at(point); stone != Stone::None)
            (stone == Stone::Black ? black : white) << toQString(point);
    }
    return {{"rule", QString::fromUtf8(ruleName(record.variant.rule))},
            {"size", record.variant.size},
            {"black", black.join(u' ')},
            {"white", white.join(u' ')},
            {"blackToMove", first.toMove() == Stone::Black},
            {"moves", moves.join(u' ')},
            {"shown", shown}};
}

std::optional<std::pair<GameRecord, NodeId>> readLesson(const QJsonObject& lesson)
{
    const auto rule = parseRule(lesson["rule"].toString().toStdString());
    const Variant variant{rule.value_or(Rule::Freestyle), lesson["size"].toInt()};
    if (!rule || variant.size < minBoardSize || variant.size > maxBoardSize)
        return std::nullopt;
    Position first(variant);
    for (const auto& [key, stone] : {std::pair{"black", Stone::Black}, {"white", Stone::White}}) {
        for (const QString& word : lesson[key].toString().split(u' ', Qt::SkipEmptyParts)) {
            const std::optional<Move> move = readMove(word);
            if (!move || move->isPass() || !first.board().contains(move->point()))
                return std::nullopt;
            first.setStone(move->point(), stone);
        }
    }
    first.setToMove(lesson["blackToMove"].toBool() ? Stone::Black : Stone::White);
    GameRecord record = first == Position(variant) ? GameRecord{variant} : GameRecord::fromPosition(first);
    const std::optional<NodeId> end = followLine(record, lesson["moves"].toString());
    if (!end)
        return std::nullopt;
    record.tree.promote(*end);
    const std::vector<NodeId> path = record.tree.pathTo(*end);
    return std::pair(record, path[std::clamp<qsizetype>(lesson["shown"].toInt(), 0, std::ssize(path) - 1)]);
}

} // namespace wuzi::net
