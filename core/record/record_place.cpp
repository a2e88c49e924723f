#include "core/record/record_place.h"

#include <QJsonArray>

namespace wuzi {

RecordPlace RecordPlace::of(int game, const GameTree& tree, NodeId node)
{
    RecordPlace place{game};
    for (; node != NodeId::Root; node = tree.parent(node))
        place.steps.prepend(tree.childIndex(node));
    return place;
}

NodeId RecordPlace::nodeIn(const GameTree& tree) const
{
    NodeId node = NodeId::Root;
    for (const int step : steps) {
        const std::vector<NodeId> children = tree.children(node);
        if (step < 0 || step >= std::ssize(children))
            break;
        node = children[step];
    }
    return node;
}

QJsonObject RecordPlace::toJson() const
{
    QJsonArray list;
    for (const int step : steps)
        list << step;
    return {{"game", game}, {"steps", list}};
}

RecordPlace RecordPlace::fromJson(const QJsonObject& json)
{
    RecordPlace place{json["game"].toInt()};
    for (const auto& step : json["steps"].toArray())
        place.steps << step.toInt();
    return place;
}

} // namespace wuzi
