#pragma once

#include "core/record/game_tree.h"

#include <QSet>

namespace wuzi {

/// Joins comments to those of a tree. Thousands of games may end on one node, so the time for one more must
/// not depend on how long the comment has grown.
class JoinedComments {
public:
    explicit JoinedComments(GameTree& tree) : m_tree(tree) {}

    /// False if the node has that text already, as whole paragraphs.
    bool add(NodeId node, const QString& text);
    /// Until then the tree has only each node's first comment.
    void writeToTree();

private:
    struct Comment {
        bool holds(const QString& part) const;
        void index(const QString& part);

        QString text;
        /// Its paragraphs, and the texts that it was joined from.
        QSet<QString> parts;
    };

    GameTree& m_tree;
    QHash<NodeId, Comment> m_comments;
};

} // namespace wuzi
