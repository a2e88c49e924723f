#include "core/engine/opening/opening_study.h"

#include "core/engine/board/cell.h"
#include "core/rules/mirrors.h"

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

constexpr int glanceDepth = 4;
constexpr int depthStep = 2;
constexpr int deepestStudy = 60;
/// How much more each further depth costs.
constexpr double depthGrowth = 1.7;
/// New candidates get this share of the work, while there are any.
constexpr double wideningShare = 0.4;
/// A candidate that another stone follows shows its worth only after so many of those.
constexpr double sequelsInGlance = 60;
/// Yamaguchi's rule allows more, but no opening is level with more.
constexpr int mostRanked = 10;
/// A stone is trusted once it has had this share of the work that the most studied has.
constexpr double firmShare = 0.15;

bool isProvenChance(double chance)
{
    return chance == 0 || chance == 1;
}

int squaredDistance(Point one, Point other)
{
    const int across = one.column - other.column;
    const int up = one.row - other.row;
    return across * across + up * up;
}

} // namespace

int stonesToStudy(const Opening& opening)
{
    int stones = 0;
    for (const OpeningStep& step : opening.steps()) {
        if (!step.alternative.empty() && step.alternative.front().kind == OpeningStep::Kind::Offer)
            break;
        stones += step.kind == OpeningStep::Kind::Place ? 1 : 0;
    }
    return stones;
}

std::vector<Point> likelyPoints(const Position& position, const Opening& opening, std::uint64_t seed)
{
    const Board& board = position.board();
    std::vector<Point> stones = board.points();
    std::erase_if(stones, [&](Point point) { return board.isVacant(point); });
    const auto remoteness = [&](Point point) {
        const int fromEdge = std::min(
            {point.column, point.row, board.size() - 1 - point.column, board.size() - 1 - point.row});
        double nearness = 0;
        for (const Point stone : stones)
            nearness += 1.0 / squaredDistance(point, stone);
        const double plain = stones.empty() ? 1 + std::abs(fromEdge - 2) : 1 / nearness;
        constexpr std::uint64_t draws = 1000;
        const auto draw = static_cast<double>(engine::scramble(seed + engine::cellOf(point)) % draws);
        return seed == 0 ? plain : plain * (1 + 3 * draw / draws);
    };
    const Mirrors mirrors(board);
    std::vector<std::pair<double, Point>> ranked;
    for (const Point point : distinctPoints(position)) {
        std::vector<Move> images = mirrors.imagesOf(point);
        std::erase_if(images, [&](Move image) {
            return opening.check(position, {.point = image.point()}).has_value();
        });
        if (!images.empty())
            ranked.emplace_back(remoteness(point), images[seed % images.size()].point());
    }
    std::ranges::sort(ranked);
    std::vector<Point> points;
    points.reserve(ranked.size());
    for (const auto& entry : ranked)
        points.push_back(entry.second);
    return points;
}

void orderFirstStones(OpeningNode& root, OpeningExaminer& examiner)
{
    constexpr double wantedChance = 0.4;
    const OpeningStudy::Options options{.only = likelyPoints(root.position, Opening::levelling(1), 0)};
    OpeningStudy study(root, Opening::levelling(1), examiner, options);
    for (std::size_t glances = 0; glances < options.only.size() && study.advance();)
        ++glances;
    const double wanted = root.position.toMove() == Stone::Black ? wantedChance : 1 - wantedChance;
    root.next.sort([wanted](const OpeningNode& one, const OpeningNode& other) {
        return std::abs(one.chance.value_or(2) - wanted) < std::abs(other.chance.value_or(2) - wanted);
    });
}

OpeningStudy::OpeningStudy(OpeningNode& node, Opening opening, OpeningExaminer& examiner,
                           const Options& options)
    : m_node(node), m_opening(std::move(opening)), m_examiner(examiner), m_options(options)
{
    findNeeds();
    if (!m_placing) {
        const Examination known = m_examiner.recall(m_node.position, std::max(m_fifths, 1));
        take(known, known.depth);
    }
}

/// Swap2's two more stones are never worth more than the better colour, so a choice needs no look at them. In
/// Taraguchi-10 the ten best fifth moves include the most level one, unless ten refute the fourth anyway.
void OpeningStudy::findNeeds()
{
    using Step = OpeningStep::Kind;
    Opening ahead = m_opening;
    while (ahead.isAt(Step::Choose) || ahead.isAt(Step::Declare)) {
        const OpeningStep& step = ahead.step();
        const bool mayOffer = !step.alternative.empty() && step.alternative.front().kind == Step::Offer;
        if (step.kind == Step::Declare)
            ahead.apply({.kind = OpeningAct::Kind::Declare, .number = std::min(step.count, mostRanked)});
        else
            ahead.apply({mayOffer ? OpeningAct::Kind::Alternative : OpeningAct::Kind::Stay});
    }
    if (ahead.isAt(Step::Offer))
        m_fifths = std::max({ahead.fifthMoves(), m_options.leastFifths, m_node.rankedMoves, 2});
    else if (!ahead.isOver())
        m_placing = ahead;
}

bool OpeningStudy::advance()
{
    if (m_isSettled || m_examiner.isSpent())
        return false;
    if (!m_placing)
        return deepen();
    listCandidates();
    followBestNumber();
    Candidate* next = neediest();
    const double glances = static_cast<double>(m_candidates.size()) * effortOfGlance();
    const bool areAllWanted = m_isFirstStone && !m_options.only.empty();
    if (!m_untried->empty() &&
        (!next || areAllWanted || glances <= wideningShare * effort() || m_candidates.size() < 2)) {
        next = &addCandidate();
        rate(*next);
        if (next->worth)
            return true;
    }
    m_isSettled = !next;
    if (next) {
        next->study.advance();
        rate(*next);
    }
    return !m_isSettled;
}

void OpeningStudy::runOut()
{
    for (bool goesOn = true; goesOn;)
        goesOn = advance();
}

void OpeningStudy::recallAll()
{
    // A study takes up its candidates in order. Where each is a study itself, a run of unknown ones is the
    // end of what was done, unless there are so few that the user may have prepared any.
    constexpr int longestUnknownRun = 6;
    constexpr std::size_t fewCandidates = 25;
    if (!m_placing)
        return;
    listCandidates();
    const bool looksAtAll = stonesToStudy(m_opening) <= 1 ||
                            (stonesToStudy(m_opening) == 2 && m_untried->size() <= fewCandidates);
    int unknownRun = 0;
    std::vector<Point> unknown;
    while (!m_untried->empty() && !m_examiner.isSpent() && (looksAtAll || unknownRun < longestUnknownRun)) {
        const bool wasThere = m_node.find(m_untried->back()) != nullptr;
        Candidate& candidate = addCandidate();
        candidate.study.recallAll();
        rate(candidate);
        unknownRun = candidate.worth ? 0 : unknownRun + 1;
        if (candidate.worth)
            continue;
        unknown.push_back(candidate.study.m_node.point);
        m_candidates.pop_back();
        if (!wasThere)
            m_node.next.pop_back();
    }
    m_untried->insert(m_untried->end(), unknown.rbegin(), unknown.rend());
}

std::vector<RatedAct> OpeningStudy::firmActs() const
{
    std::vector<RatedAct> acts = ratedActs(m_node, m_opening);
    if (!m_opening.isAt(OpeningStep::Kind::Place) || m_candidates.empty())
        return acts;
    double most = 0;
    for (const Candidate& candidate : m_candidates)
        most = std::max(most, candidate.worth ? candidate.effort : 0);
    std::erase_if(acts, [&](const RatedAct& rated) {
        return std::ranges::none_of(m_candidates, [&](const Candidate& each) {
            return each.study.m_node.point == rated.act.point &&
                   (each.effort >= firmShare * most || each.study.m_isSettled);
        });
    });
    return acts;
}

/// A move that the node already has stands for its mirror images, and comes first.
void OpeningStudy::listCandidates()
{
    if (m_untried)
        return;
    const Position& position = m_node.position;
    const Mirrors mirrors(position.board());
    std::vector<Point> points = m_placing->offers();
    if (m_isFirstStone && !m_options.only.empty())
        points = m_options.only;
    if (points.empty()) {
        for (const OpeningNode& known : m_node.next)
            points.push_back(known.point);
        std::ranges::copy(likelyPoints(position, *m_placing, m_options.seed), std::back_inserter(points));
    }
    m_untried.emplace();
    for (const Point point : points) {
        const std::vector<Move> images = mirrors.imagesOf(point);
        const bool isListed = std::ranges::any_of(
            images, [&](Move image) { return std::ranges::count(*m_untried, image.point()) > 0; });
        Position after = position;
        after.play(point);
        if (!isListed && !after.outcome().isOver() && !m_placing->check(position, {.point = point}) &&
            std::ranges::count(m_options.excluded, point) == 0)
            m_untried->push_back(point);
    }
    std::ranges::reverse(*m_untried);
}

OpeningStudy::Candidate& OpeningStudy::addCandidate()
{
    const Point point = m_untried->back();
    m_untried->pop_back();
    Opening after = *m_placing;
    after.apply({.point = point});
    // While the number is open, enough fifth moves are ranked for any.
    if (m_opening.isAt(OpeningStep::Kind::Declare) && after.isAt(OpeningStep::Kind::Offer))
        after = Opening::offering(mostRanked);
    m_candidates.push_back({{m_node.after(point), after, m_examiner, m_options}});
    m_candidates.back().study.m_isFirstStone = false;
    return m_candidates.back();
}

void OpeningStudy::rate(Candidate& candidate) const
{
    candidate.worth = worthOf(m_node, *m_placing, {.point = candidate.study.m_node.point});
    candidate.effort = candidate.study.effort();
}

/// Where the number is declared before the fourth move, the fourth moves that matter are those of the best
/// number.
void OpeningStudy::followBestNumber()
{
    if (!m_opening.isAt(OpeningStep::Kind::Declare))
        return;
    const std::vector<RatedAct> numbers = ratedActs(m_node, m_opening);
    if (numbers.empty() || numbers.front().act.number == m_placing->fifthMoves())
        return;
    m_placing = m_opening;
    m_placing->apply(numbers.front().act);
    m_placing->apply({OpeningAct::Kind::Stay});
    for (Candidate& candidate : m_candidates)
        rate(candidate);
}

OpeningStudy::Candidate* OpeningStudy::neediest()
{
    m_candidates.sort([](const Candidate& one, const Candidate& other) { return one.worth > other.worth; });
    Candidate* chosen = nullptr;
    double least = 0;
    int rank = 0;
    for (Candidate& candidate : m_candidates) {
        if (candidate.study.m_isSettled)
            continue;
        if (candidate.effort < effortOfGlance() || !candidate.worth)
            return &candidate;
        const double lag = *m_candidates.front().worth - *candidate.worth + m_options.margin;
        const double served =
            candidate.effort * (m_isFirstStone && !m_options.only.empty() ? 1 : lag * lag * ++rank);
        if (!chosen || served < least) {
            chosen = &candidate;
            least = served;
        }
    }
    return chosen;
}

bool OpeningStudy::deepen()
{
    const int known =
        m_fifths == 0 ? m_node.depth : (m_node.rankedMoves >= m_fifths ? m_node.rankedDepth : 0);
    const int depth = std::max(glanceDepth, known + depthStep);
    const Examination found = m_examiner.examine(m_node.position, std::max(m_fifths, 1), depth);
    if (!m_examiner.isSpent())
        take(found, std::max(depth, found.depth));
    else if (found.depth > known)
        take(found, found.depth);
    m_isSettled |= depth >= deepestStudy || found.moves.empty();
    return !m_isSettled;
}

void OpeningStudy::take(const Examination& found, int depth)
{
    if (found.moves.empty())
        return;
    m_isSettled = std::ranges::all_of(found.moves, isProvenChance, &RatedMove::chance);
    if (m_fifths > 0) {
        takeRanking(found, depth);
    } else if (depth > m_node.depth || m_isSettled) {
        m_node.chance = found.moves.front().chance;
        m_node.depth = depth;
    }
}

void OpeningStudy::takeRanking(const Examination& found, int depth)
{
    // The search has weighed the other moves too, and found them no better than its last.
    for (OpeningNode& other : m_node.next) {
        if (other.chance > found.moves.back().chance && other.depth < depth && other.chance != 1) {
            other.chance.reset();
            other.depth = 0;
        }
    }
    for (const auto& [move, chance] : found.moves) {
        if (move.isPass())
            continue;
        const std::vector<Point> twins = symmetricTwins(m_node.position.board(), move.point());
        const auto known = std::ranges::find_if(
            twins, [&](Point twin) { return m_node.find(twin) && !m_node.find(twin)->isRepeated; });
        OpeningNode& fifth = m_node.after(known == twins.end() ? move.point() : *known);
        const bool isProven = fifth.chance && isProvenChance(*fifth.chance);
        if (isProvenChance(chance) || (!isProven && fifth.depth < depth))
            fifth.chance = chance;
        fifth.depth = std::max(fifth.depth, depth - 1);
    }
    m_node.rankedMoves = m_fifths;
    m_node.rankedDepth = depth;
}

double OpeningStudy::effort() const
{
    if (!m_placing)
        return std::pow(depthGrowth, (m_fifths > 0 ? m_node.rankedDepth : m_node.depth) - glanceDepth);
    double sum = 0;
    for (const Candidate& candidate : m_candidates)
        sum += candidate.effort;
    return sum;
}

double OpeningStudy::effortOfGlance() const
{
    if (m_candidates.empty() || !m_candidates.front().study.m_placing)
        return 1;
    return std::max(sequelsInGlance, 2 * m_candidates.front().study.effortOfGlance());
}

} // namespace wuzi
