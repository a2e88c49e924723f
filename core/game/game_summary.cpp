#include "core/game/game_summary.h"

#include "core/game/opening_record.h"
#include "core/text/wording.h"

namespace wuzi {

GameSummary GameSummary::of(const GameRecord& game)
{
    const std::vector<Move> moves = game.mainLine();
    const auto opening = renjuOpeningAt(game, game.tree.endOfLine(NodeId::Root));
    return {game.playerName(Stone::Black),
            game.playerName(Stone::White),
            game.tree.value(NodeId::Root, "EV"),
            game.tree.value(NodeId::Root, "DT"),
            game.finalOutcome().result(),
            game.hasSetUp(NodeId::Root) || !opening ? openingCount : opening->index,
            static_cast<int>(moves.size())};
}

QString GameSummary::variantOf(const GameRecord& game)
{
    const QString text = Wording::variant(game.variant);
    return game.isRuleAssumed ? tr("%1 (rule assumed)").arg(text) : text;
}

QString GameSummary::resultName(GameResult result)
{
    if (result == GameResult::None)
        return tr("No result");
    if (result == GameResult::Drawn)
        return Wording::result({Ending::Recorded, Stone::None});
    return result == GameResult::BlackWon ? tr("Black wins", "in a table") : tr("White wins", "in a table");
}

QString GameSummary::openingName(int opening)
{
    return opening == openingCount ? QString() : RenjuOpening{opening}.name();
}

} // namespace wuzi
