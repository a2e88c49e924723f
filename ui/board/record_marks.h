#pragma once

#include "core/record/position_index.h"
#include "ui/board/board_scene.h"

#include <QCoreApplication>

namespace wuzi {

/// What a record draws on the board.
class RecordMarks {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RecordMarks)

public:
    /// The shapes and labels of `node`, and the labels of its next moves.
    static BoardMarks annotations(const GameRecord& record, NodeId node);
    /// A node's marks without the labels of its next moves, which would give a puzzle away.
    static BoardMarks ownMarks(const GameRecord& record, NodeId node);
    /// The fifth moves that were offered, where their points are vacant, if the line to `node` has at most so
    /// many moves. The marks above have them while the opening lasts.
    static BoardMarks offers(const GameRecord& record, NodeId node, std::size_t mostMoves);
    /// A dot for each next move that has no label; a faint stone for one that is flagged.
    static BoardMarks nextMoves(const GameRecord& record, NodeId node);
    /// A ring for each move that the record has for this position in another place.
    static BoardMarks transposed(const std::vector<Continuation>& moves);

private:
    static BoardMarks marksWith(const GameRecord& record, NodeId node,
                                const std::vector<Continuation>& labelled);
};

} // namespace wuzi
