#include "core/coach/result_story.h"

#include "core/study/review.h"
#include "core/study/shape_wording.h"
#include "core/study/shapes.h"

namespace wuzi {

QString ResultStory::didWell(const GameRecord& game, Stone colour)
{
    std::optional<Motif> shape;
    int blocks = 0;
    for (const ReviewedMove& each : Review::of(game, game.tree.endOfLine(NodeId::Root)).moves) {
        const Position after = afterMove(each.before, each.move);
        if (each.mover() != colour || after.outcome().isOver())
            continue;
        const Stone other = opponent(colour);
        blocks += !threatsOf(each.before, other).empty() && threatsOf(after, other).empty() ? 1 : 0;
        // A shape that comes too late is none to praise.
        if (!winningPoints(after, other).empty() ||
            (!threatsOf(after, other).empty() && winningPoints(after, colour).empty()))
            continue;
        const LineShapes made = threatsOf(after, colour);
        if (made.size() < 2 && (made.empty() || made.front().kind != LineShape::Kind::OpenFour))
            continue;
        const std::optional<Motif> makes = effectOf(each.before, each.move).makes;
        if (makes && (isFork(*makes) || (!shape && makes == Motif::OpenFour)))
            shape = makes;
    }
    if (shape)
        return tr("You made %1.").arg(ShapeWording::thing(*shape));
    if (blocks == 0)
        return {};
    return blocks == 1 ? tr("You saw a threat, and blocked it.") : tr("You blocked %1 threats.").arg(blocks);
}

QString ResultStory::earned(const Credit& credit, const PlayerChoice& computer)
{
    if (const std::optional<PlayerChoice>& next = credit.partner) {
        const bool isStronger =
            std::tie(next->level, next->tenths) > std::tie(computer.level, computer.tenths);
        return (isStronger ? tr("Your partner steps up to level %1.")
                           : tr("Your partner eases off to level %1."))
            .arg(next->levelNumber());
    }
    if (credit.newStars.win)
        return tr("Your first win against %1!").arg(computer.characterName());
    if (credit.newStars.count() == 0)
        return {};
    return credit.newStars.count() == 1 ? tr("A new star!") : tr("Two new stars!");
}

QString ResultStory::legend(Stars stars)
{
    const auto entry = [](bool isWon, const QString& text) {
        return (isWon ? "★\u00a0" : "☆\u00a0") + QString(text).replace(u' ', QChar::Nbsp);
    };
    return QStringList{entry(stars.win, tr("Win")), entry(stars.unaided, tr("Without help")),
                       entry(stars.asWhite, tr("As White"))}
        .join("    ");
}

} // namespace wuzi
