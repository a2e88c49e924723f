#include "core/study/step_review.h"

#include "core/engine/opening/opening_study.h"

#include <ranges>

namespace wuzi {
namespace {

constexpr std::size_t stepTableBytes = std::size_t{32} << 20;
constexpr std::uint64_t confirmingFactor = 3;

class StepJudge {
public:
    StepJudge(Variant variant, std::span<const Move> stones, const std::stop_token& stop)
        : m_root{Position(variant)}, m_examiner(m_search, stop, {})
    {
        m_line.push_back(&m_root);
        for (const Move stone : stones)
            m_line.push_back(&m_line.back()->after(stone.point()));
    }

    /// Looks at what was done, and at the other ways.
    void study(const TakenStep& step, std::uint64_t nodes)
    {
        OpeningNode& node = *m_line[step.stones];
        std::vector<Point> points = step.before.offers();
        Opening after = step.before;
        for (const OpeningAct& act : step.acts) {
            after.apply(act);
            if (act.kind == OpeningAct::Kind::Offer)
                points.push_back(act.point);
        }
        for (const Point offer : points)
            run(node.after(offer), Opening(), nodes / (2 * points.size()));
        if (step.before.isAt(OpeningStep::Kind::Pick))
            return;
        if (step.before.isAt(OpeningStep::Kind::Place))
            run(node.after(step.acts.front().point), after, nodes / 2);
        else if (step.acts.front().kind == OpeningAct::Kind::Alternative &&
                 after.isAt(OpeningStep::Kind::Place))
            run(node, after, nodes / 2);
        run(node, step.before, nodes / 2);
    }

    std::optional<StepJudgement> judge(const TakenStep& step) const
    {
        const OpeningNode& node = *m_line[step.stones];
        Opening last = step.before;
        for (const OpeningAct& act : std::span(step.acts).first(step.acts.size() - 1))
            last.apply(act);
        const std::optional<double> worth = worthOf(node, last, step.acts.back());
        const std::vector<RatedAct> ways = ratedActs(node, step.before);
        if (!worth || ways.empty())
            return std::nullopt;
        StepJudgement judgement{*worth, std::max(*worth, ways.front().worth)};
        for (const RatedAct& way : std::span(ways).first(std::min(ways.size(), step.acts.size())))
            judgement.best.push_back(way.act);
        const bool isFourth =
            step.before.isAt(OpeningStep::Kind::Place) && awaitsFifthMove(m_line[step.stones + 1]->position);
        const OpeningNode& ranked = isFourth ? *m_line[step.stones + 1] : node;
        const auto isOffered = [&](Point point) {
            return std::ranges::count(step.before.offers(), point) +
                       std::ranges::count(step.acts, point, &OpeningAct::point) >
                   0;
        };
        const bool isOfOffers =
            step.before.isAt(OpeningStep::Kind::Pick) || step.before.isAt(OpeningStep::Kind::Offer);
        for (const OpeningNode* fifth :
             isOfOffers ? std::vector<const OpeningNode*>() : bestForBlack(ranked)) {
            if (std::ssize(judgement.fifths) < ranked.rankedMoves)
                judgement.fifths.push_back({fifth->point, *fifth->chance});
        }
        for (const OpeningNode& fifth : node.next) {
            if (isOfOffers && fifth.chance && isOffered(fifth.point))
                judgement.fifths.push_back({fifth.point, *fifth.chance});
        }
        std::ranges::stable_sort(judgement.fifths, std::greater(), &RatedMove::chance);
        return judgement;
    }

    /// Where no last stone could have saved the turn, the earlier ones are to blame too.
    void compareWithOtherTurns(StepJudgement& judgement, const TakenStep& first, std::uint64_t nodes)
    {
        OpeningNode start{m_line[first.stones]->position};
        run(start, first.before, nodes);
        const std::vector<RatedAct> ways = ratedActs(start, first.before);
        if (ways.empty() || ways.front().worth < judgement.bestWorth + stepInaccuracyCost)
            return;
        judgement.bestWorth = ways.front().worth;
        judgement.best.clear();
        const OpeningNode* node = &start;
        for (Opening opening = first.before; opening.isAt(OpeningStep::Kind::Place);
             opening.apply(judgement.best.back())) {
            judgement.best.push_back(ratedActs(*node, opening).front().act);
            node = node->find(judgement.best.back().point);
        }
    }

private:
    void run(OpeningNode& node, const Opening& opening, std::uint64_t nodes)
    {
        m_examiner.setNodes(nodes);
        OpeningStudy(node, opening, m_examiner, m_options).runOut();
    }

    OpeningNode m_root;
    /// By the number of stones.
    std::vector<OpeningNode*> m_line;
    Search m_search{stepTableBytes};
    OpeningExaminer m_examiner;
    OpeningStudy::Options m_options;
};

} // namespace

bool canBeJudged(const TakenStep& step)
{
    // Under RIF's rule nothing after the third stone can make up for it.
    const auto steps = step.before.steps();
    const bool isLastBeforeOnlySwap = steps.size() > 1 && steps[1].kind == OpeningStep::Kind::Choose &&
                                      step.before.stepsLeft(OpeningStep::Kind::Choose) == 1 &&
                                      step.before.isAt(OpeningStep::Kind::Place);
    return step.isKnown && step.firstColour != Stone::None &&
           (stonesToStudy(step.before) <= 1 || isLastBeforeOnlySwap) && step.before.step().farthest > 0;
}

void judgeSteps(const std::vector<ReviewedStep*>& steps, Variant variant, std::span<const Move> stones,
                std::uint64_t nodes, const std::stop_token& stop)
{
    if (steps.empty())
        return;
    StepJudge judge(variant, stones, stop);
    const std::uint64_t each = nodes / steps.size();
    // From the last, so that what is found about the later steps counts for the earlier.
    for (const ReviewedStep* step : steps | std::views::reverse)
        judge.study(step->taken, each);
    for (const ReviewedStep* step : steps | std::views::reverse) {
        if (const auto found = judge.judge(step->taken);
            !found || found->bestWorth - found->worth >= stepInaccuracyCost)
            judge.study(step->taken, confirmingFactor * nodes / 2);
    }
    for (ReviewedStep* step : steps) {
        step->judgement = judge.judge(step->taken);
        if (step->judgement && step->turn && step->judgement->bestWorth <= 0.5 - stepInaccuracyCost)
            judge.compareWithOtherTurns(*step->judgement, *step->turn, nodes / 2);
    }
    for (ReviewedStep* step : stop.stop_requested() ? steps : std::vector<ReviewedStep*>())
        step->judgement.reset();
}

} // namespace wuzi
