#include "core/document/position_lookup.h"

#include "core/rules/board_key.h"

namespace wuzi {

NodeId findInLibrary(const GameRecord& library, const PositionIndex& index, const Position& position)
{
    // The index leaves out the ends of lines, so it is asked for each position that could come before.
    const Stone mover = opponent(position.toMove());
    const std::uint64_t wanted = BoardKey(position.board()).value();
    for (const Point point : position.board().points()) {
        if (position.board().at(point) != mover)
            continue;
        const Position before = position.takenBack(point);
        for (const Continuation& next : index.continuations(library, before)) {
            BoardKey after(before.board());
            after.place(next.point, mover);
            if (after.value() == wanted)
                return next.node;
        }
    }
    return NodeId::None;
}

} // namespace wuzi
