#include "core/repertoire/repertoire_marks.h"

#include "core/record/repertoire_property.h"

namespace wuzi {
namespace {

QString letterOf(Stone colour)
{
    return colour == Stone::Black ? "B" : "W";
}

} // namespace

bool hasRepertoireMark(const GameTree& tree, NodeId node, Stone colour)
{
    return tree.values(node, repertoireProperty).contains(letterOf(colour));
}

void setRepertoireMark(GameTree& tree, NodeId node, Stone colour, bool isSet)
{
    QStringList letters = tree.values(node, repertoireProperty);
    letters.removeAll(letterOf(colour));
    tree.setValues(node, repertoireProperty, isSet ? letters << letterOf(colour) : letters);
}

std::vector<NodeId> repertoireMarks(const GameTree& tree)
{
    std::vector<NodeId> marks;
    for (const QList<NodeId> nodes = tree.annotatedNodes(); const NodeId node : nodes) {
        if (!tree.values(node, repertoireProperty).isEmpty() && tree.nearestInTree(node) == node)
            marks.push_back(node);
    }
    std::ranges::sort(marks);
    return marks;
}

NodeId repertoireMarkAbove(const GameTree& tree, NodeId node, Stone colour)
{
    while (node != NodeId::None && !hasRepertoireMark(tree, node, colour))
        node = tree.parent(node);
    return node;
}

} // namespace wuzi
