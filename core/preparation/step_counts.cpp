#include "core/preparation/step_counts.h"

#include "core/database/game_list.h"
#include "core/game/game_info.h"
#include "core/game/opening_replay.h"
#include "core/rules/mirrors.h"

namespace wuzi {

StepCounts countSteps(Database& database, const Position& position, Protocol protocol, GameQuery query,
                      const Progress& progress)
{
    query.openingRule = QString::fromUtf8(protocolName(protocol));
    const int stones = position.board().stoneCount();
    const Mirrors mirrors(position.board());
    const std::vector<qint64> ids = listGames(database, {position, query});
    StepCounts counts;
    for (std::size_t index = 0; index < ids.size() && progress(static_cast<int>(100 * index / ids.size()));
         ++index) {
        const std::optional<GameOnBoard> game = loadGame(database, ids[index], position);
        if (!game || GameInfo::of(game->record).isFromPosition)
            continue;
        const OpeningReplay replay =
            OpeningReplay::to(game->record, game->record.tree.endOfLine(NodeId::Root));
        bool isCounted = false;
        for (const TakenStep& step : replay.steps()) {
            if (step.stones != stones || !step.isRecorded || step.before.isAt(OpeningStep::Kind::Place) ||
                step.before.isAt(OpeningStep::Kind::Offer))
                continue;
            isCounted = true;
            const OpeningAct& act = step.acts.front();
            for (const Point offer : step.before.offers())
                ++counts.offered[mirrors.representative(offer).point()];
            if (act.kind == OpeningAct::Kind::Place)
                ++counts.kept[mirrors.representative(act.point).point()];
            else if (act.kind == OpeningAct::Kind::Declare)
                ++counts.declared[act.number];
            else
                ++counts.choices[act.kind];
        }
        counts.games += isCounted ? 1 : 0;
    }
    return counts;
}

} // namespace wuzi
