#include "ui/help/help_section.h"

#include "core/rules/notation.h"

namespace wuzi {

Position HelpDiagram::position() const
{
    Position position({rule, boardSize});
    for (const auto& [points, colour] : {std::pair{white, Stone::White}, {black, Stone::Black}}) {
        for (const Move move : parseMoves(points).moves)
            position.setStone(move.point(), colour);
    }
    for (const Move move : parseMoves(moves).moves)
        position.play(move);
    position.setToMove(Stone::Black);
    return position;
}

} // namespace wuzi
