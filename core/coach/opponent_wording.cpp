#include "core/coach/opponent_wording.h"

#include "core/study/shapes.h"

namespace wuzi {

QString OpponentWording::style(const PlayerChoice& computer)
{
    if (computer.tenths)
        return tr("Gets a little stronger when you win, and a little easier when you lose.");
    switch (computer.level) {
    case 0: return tr("Misses most threes, and many fours. For the very young.");
    case 1: return tr("Often misses your threes, and sometimes even a four.");
    case 2: return tr("Blocks your fours, but can miss a three with a gap or on a slant.");
    case 3: return tr("Blocks your threes, but falls for two at once.");
    case 4: return tr("Looks a move ahead, and spots short wins.");
    case 5: return tr("Plans its attacks, and punishes a slip.");
    case 6: return tr("Reads several moves ahead.");
    case 7: return tr("Rarely makes a mistake that you can use.");
    default: return tr("Plays as well as it can, and takes its time.");
    }
}

OpponentWording::Lines OpponentWording::linesOf(const PlayerChoice& computer)
{
    if (computer.tenths)
        return {tr("Let’s have a close game."), tr("Good game. Another?"), tr("You’re getting better!")};
    switch (computer.level) {
    case 0: return {tr("No hurry. Let’s play."), tr("Slowly does it!"), tr("You’re too quick for me!")};
    case 1: return {tr("Cheep! I like making rows."), tr("Five! Did I do that?"), tr("Cheep! You got five!")};
    case 2: return {tr("Hop, hop! Let’s go."), tr("I hopped there first!"), tr("You outran me!")};
    case 3: return {tr("I’m watching your threes."), tr("Purr. That was fun."), tr("You slipped past me!")};
    case 4:
        return {tr("Take your time. I will."), tr("Good game. Time for bamboo."),
                tr("Well played, my friend.")};
    case 5: return {tr("Mind your step."), tr("Just as I planned."), tr("Outfoxed!")};
    case 6: return {tr("Let us think carefully."), tr("I saw it from afar."), tr("A wise win.")};
    case 7: return {tr("Show me what you can do."), tr("A brave try."), tr("You have tamed a tiger!")};
    default: return {tr("Few have beaten me."), tr("Come back when you are ready."), tr("I bow to you.")};
    }
}

QString OpponentWording::remark(const PlayerChoice& computer, Stone colour, const GameRecord& game,
                                NodeId node)
{
    const Lines lines = linesOf(computer);
    if (const Outcome result = game.result(); result.isOver()) {
        // Their own lines speak of a game that was played out.
        if (game.positionAt(node).outcome().ending != Ending::Five)
            return tr("Thanks for the game!");
        return result.winner == colour ? lines.won : lines.lost;
    }
    if (game.movesTo(node).size() <= 2)
        return lines.greeting;
    // What it says of the person's move stays through its own reply.
    const QString earlier =
        game.tree.mover(node) == colour ? onMove(colour, game, game.tree.parent(node)) : QString();
    return earlier.isEmpty() ? onMove(colour, game, node) : earlier;
}

QString OpponentWording::onMove(Stone colour, const GameRecord& game, NodeId node)
{
    if (!game.tree.move(node))
        return {};
    const Position before = game.positionAt(game.tree.parent(node));
    const Position after = game.positionAt(node);
    const Stone mover = game.tree.mover(node);
    const auto threats = [](const Position& position, Stone side) {
        return threatsOf(position, side).size();
    };
    if (mover != colour && threats(after, mover) >= threats(before, mover) + 2)
        return tr("Two at once! Clever.");
    if (threats(before, opponent(mover)) == 0 || threats(after, opponent(mover)) > 0)
        return {};
    return mover == colour ? tr("I saw that!") : tr("Oh, you saw it!");
}

} // namespace wuzi
