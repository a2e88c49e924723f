#include "core/text/typed_position.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {

TypedPosition TypedPosition::read(const QString& text, Variant variant)
{
    if (text.size() > maxLength)
        return {.error =
                    tr("The text is too long for a position: the limit is %1 characters.").arg(maxLength)};

    const auto [moves, unread] = readMoves(text);
    Position position(variant);
    int number = 1;
    for (const Move move : moves) {
        position.waiveFoul();
        const auto refusal = position.check(move);
        if (refusal && refusal != Refusal::Forbidden)
            return {.error = tr("Move %1: %2").arg(number).arg(Wording::refusal(*refusal, move, position))};
        position.play(move);
        ++number;
    }
    if (!unread.isEmpty())
        return {.error = tr("Move %1: “%2” is not a point such as h8.").arg(number).arg(unread)};
    return {moves, position};
}

} // namespace wuzi
