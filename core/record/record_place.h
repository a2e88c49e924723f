#pragma once

#include "core/record/game_tree.h"

#include <QJsonObject>

namespace wuzi {

/// A node of a collection, in terms that hold after the file is saved and read again.
struct RecordPlace {
    int game = 0;
    /// Which child to take at each step from the root.
    QList<int> steps{};

    static RecordPlace of(int game, const GameTree& tree, NodeId node);
    /// As far as the steps lead.
    NodeId nodeIn(const GameTree& tree) const;
    QJsonObject toJson() const;
    static RecordPlace fromJson(const QJsonObject& json);
    bool operator==(const RecordPlace&) const = default;
};

} // namespace wuzi
