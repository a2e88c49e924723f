#include "core/record/record_symmetry.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/move_text.h"
#include "core/record/puzzle_properties.h"
#include "core/record/review_notes.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

QStringList transformedValues(const Property& property, Symmetry symmetry, int size)
{
    static const QByteArrayList pointLists{"AB", "AW", "AE", "TR", "SQ", "CR",  "MA",  "SL",
                                           "DD", "VW", "TB", "TW", "5A", "WZF", "WZL", goalPointsProperty};
    const auto turned = [&](Point point) { return toSgfPoint(transformed(point, symmetry, size), size); };
    QStringList values;
    if (pointLists.contains(property.name)) {
        for (const Point point : fromSgfPoints(property.values, size))
            values << turned(point);
    } else if (property.name == "LB" || property.name == "AR" || property.name == "LN") {
        for (const auto& [point, text] : fromSgfLabels(property.values, size)) {
            const auto end = property.name == "LB" ? std::nullopt : fromSgfPoint(text, size);
            values << turned(point) + u':' + (end ? turned(*end) : text);
        }
    }
    return values.isEmpty() ? property.values : values;
}

} // namespace

QString withPointsTurned(const QString& text, Symmetry symmetry, const Board& board, const QString& ownCode)
{
    static const QRegularExpression code(R"(^[DI](1[0-3]|[1-9])$)");
    static const QRegularExpression lowerCasePoint(R"((?<![A-Za-z])[a-v]\d)");
    static const QRegularExpression points(R"((?<![A-Za-z])[A-Za-z]\d{1,2}(?![\d%]))");
    QString turned;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& found : points.globalMatch(text)) {
        const std::optional<Move> move = readMove(found.captured());
        if (symmetry == Symmetry::Identity || !move || !board.contains(move->point()) ||
            found.captured() == ownCode || (found.captured().contains(code) && text.contains(lowerCasePoint)))
            continue;
        const QString name = toQString(transformed(*move, symmetry, board.size()));
        turned += text.sliced(end, found.capturedStart() - end) +
                  (found.captured().front().isUpper() ? name.toUpper() : name);
        end = found.capturedEnd();
    }
    return turned + text.sliced(end);
}

Properties transformed(Properties properties, Symmetry symmetry, int boardSize)
{
    if (symmetry == Symmetry::Identity)
        return properties;
    for (Property& property : properties)
        property.values = transformedValues(property, symmetry, boardSize);
    rewordReview(properties,
                 [&](const QString& remark) { return withPointsTurned(remark, symmetry, Board(boardSize)); });
    return properties;
}

void transformRecord(GameRecord& record, Symmetry symmetry)
{
    if (symmetry == Symmetry::Identity)
        return;
    GameTree& tree = record.tree;
    const int size = record.variant.size;
    for (qsizetype index = 0, count = tree.storedNodes(); index < count; ++index) {
        const auto node = static_cast<NodeId>(index);
        if (const auto move = tree.move(node))
            tree.setMove(node, transformed(*move, symmetry, size));
    }
    for (const NodeId node : tree.annotatedNodes())
        tree.setProperties(node, transformed(tree.properties(node), symmetry, size));
}

} // namespace wuzi
