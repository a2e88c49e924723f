#include "core/game/opening_replay.h"

#include "core/game/game_info.h"
#include "core/game/opening_record.h"

namespace wuzi {
namespace {

/// Stands in for a number that is not recorded.
constexpr int usualMostOffers = 8;

bool mayOfferInstead(const Opening& opening)
{
    const auto other = opening.step().alternative;
    return !other.empty() && other.front().kind == OpeningStep::Kind::Offer;
}

/// Whether a game in play could take just these steps, from the first of its protocol to the last.
bool leadsThroughProtocol(const std::vector<TakenStep>& steps, Variant variant)
{
    if (steps.empty())
        return false;
    Opening opening = steps.front().before;
    Position position(variant);
    for (const TakenStep& step : steps) {
        for (const OpeningAct& act : step.acts) {
            if (opening.isOver() || opening.check(position, act))
                return false;
            opening.apply(act);
            if (act.kind == OpeningAct::Kind::Place)
                position.play(act.point);
        }
    }
    return opening.isOver();
}

} // namespace

OpeningReplay OpeningReplay::to(const GameRecord& record, NodeId end)
{
    const std::vector<NodeId> path = record.tree.pathTo(end);
    const bool isSetUp = std::ranges::any_of(path, [&](NodeId node) { return record.hasSetUp(node); });
    const Protocol protocol = GameInfo::statedOpeningOf(record).value_or(OpeningChoice()).protocol;
    return of(isSetUp ? Protocol::Free : protocol, record.variant, notedMovesTo(record, end));
}

OpeningReplay OpeningReplay::of(Protocol protocol, Variant variant, std::span<const NotedMove> line)
{
    OpeningReplay replay(protocol, variant);
    line = line.first(std::min<std::size_t>(line.size(), mostOpeningStones + 1));
    const auto offering =
        std::ranges::find_if(line, [](const NotedMove& each) { return !each.notes.offers.empty(); });
    for (const NotedMove& each : line) {
        replay.place(each.move);
        OpeningNotes notes = each.notes;
        // The offers tell the number, once one of them has been kept.
        if (notes.declared == 0 && offering != line.end() && offering + 1 != line.end())
            notes.declared = static_cast<int>(offering->notes.offers.size());
        replay.take(notes);
    }
    return replay;
}

Opening OpeningReplay::beforeNextStone() const
{
    OpeningReplay ahead = *this;
    while (ahead.m_opening.isAt(OpeningStep::Kind::Choose) ||
           ahead.m_opening.isAt(OpeningStep::Kind::Declare))
        ahead.takeUnrecordedStep();
    return ahead.m_opening;
}

void OpeningReplay::take(const OpeningNotes& notes)
{
    using Step = OpeningStep::Kind;
    if (m_opening.isAt(Step::Declare) && notes.declared > 0)
        takeStep({{.kind = OpeningAct::Kind::Declare, .number = notes.declared}}, true);
    if (m_opening.isAt(Step::Declare) && (notes.choice || !notes.offers.empty()))
        takeUnrecordedStep();
    if (m_opening.isAt(Step::Choose) && !notes.offers.empty() && mayOfferInstead(m_opening) && !notes.choice)
        takeStep({{OpeningAct::Kind::Alternative}}, true);
    else if (m_opening.isAt(Step::Choose) && notes.choice)
        takeStep({{*notes.choice}}, true);
    if (m_opening.isAt(Step::Choose) && !notes.offers.empty())
        takeUnrecordedStep();
    if (m_opening.isAt(Step::Offer) && !notes.offers.empty())
        takeOffers(notes.offers);
}

void OpeningReplay::place(Move move)
{
    using Step = OpeningStep::Kind;
    const OpeningAct act =
        move.isPass() ? OpeningAct{OpeningAct::Kind::Declare} : OpeningAct{.point = move.point()};
    while (m_opening.isAt(Step::Choose) || m_opening.isAt(Step::Declare)) {
        m_isInDoubt |= !m_opening.step().alternative.empty();
        takeUnrecordedStep();
    }
    // Without all the offers, the stone is the one that was kept, and no more can be said.
    if (m_opening.isAt(Step::Offer) && !move.isPass()) {
        std::vector<Point> offers = m_opening.offers();
        std::erase(offers, move.point());
        offers.push_back(move.point());
        m_opening.replaceOffers(offers);
    }
    if (const int number = m_position.board().stoneCount() + 1;
        !m_opening.isOver() || (m_isInDoubt && number <= mostOpeningStones))
        m_stones = number;
    if (!m_opening.isOver())
        takeStep({act}, !m_opening.isAt(Step::Pick) || m_opening.offers().size() > 1);
    m_position.play(move);
}

void OpeningReplay::takeStep(std::vector<OpeningAct> acts, bool isRecorded)
{
    if (m_opening.check(m_position, acts.front())) {
        // Unless the choice before it is recorded, a fifth move far out may be one of ten offers.
        m_isBroken = !m_isInDoubt || m_position.board().stoneCount() != mostOpeningStones - 1;
        m_isInDoubt = true;
        return m_opening.abandon();
    }
    const bool isKnown =
        isRecorded && !m_isInDoubt && (m_isNumberKnown || m_opening.isAt(OpeningStep::Kind::Pick));
    m_steps.push_back({m_opening, std::move(acts), m_position.board().stoneCount(), isRecorded, isKnown,
                       beforeSwaps(m_opening.step().actor, m_opening)});
    for (const OpeningAct& act : m_steps.back().acts)
        m_opening.apply(act);
}

void OpeningReplay::takeUnrecordedStep()
{
    m_isNumberKnown &= !m_opening.isAt(OpeningStep::Kind::Declare);
    if (m_opening.isAt(OpeningStep::Kind::Declare))
        takeStep({{.kind = OpeningAct::Kind::Declare,
                   .number = std::min(m_opening.step().count, usualMostOffers)}},
                 false);
    else if (!m_opening.step().alternative.empty() && !mayOfferInstead(m_opening))
        takeStep({{OpeningAct::Kind::Alternative}}, false);
    else
        takeStep({{OpeningAct::Kind::Stay}}, false);
}

void OpeningReplay::takeOffers(const std::vector<Point>& offers)
{
    std::vector<OpeningAct> acts;
    Opening offering = m_opening;
    bool areAllowed = true;
    for (const Point offer : offers) {
        areAllowed &=
            !offering.check(m_position, acts.emplace_back(OpeningAct{OpeningAct::Kind::Offer, offer}));
        if (areAllowed)
            offering.apply(acts.back());
    }
    if (areAllowed)
        takeStep(acts, offering.isAt(OpeningStep::Kind::Pick));
    else
        m_opening.replaceOffers(offers);
}

std::optional<GameRecord> lineToPlayOn(const GameRecord& record, NodeId node)
{
    const OpeningReplay replay = OpeningReplay::to(record, node);
    if (replay.opening().isOver() && !leadsThroughProtocol(replay.steps(), record.variant))
        return std::nullopt;
    GameRecord line{record.variant};
    NodeId end = NodeId::Root;
    for (const TakenStep& step : replay.steps()) {
        for (const OpeningAct& act : step.acts) {
            const Stone mover = step.stones % 2 == 0 ? Stone::Black : Stone::White;
            end = act.kind == OpeningAct::Kind::Place ? line.tree.addChild(end, mover, act.point)
                                                      : childWithAct(line, end, act);
        }
    }
    const std::vector<NotedMove> moves = notedMovesTo(record, node);
    for (std::size_t index = line.mainLine().size(); index < moves.size(); ++index)
        end = line.tree.addChild(end, record.tree.mover(moves[index].node), moves[index].move);
    return line;
}

} // namespace wuzi
