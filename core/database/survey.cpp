#include "core/database/survey.h"

#include "core/engine/solver.h"

#include <algorithm>
#include <set>

namespace wuzi {
namespace {

constexpr SolveLimits refutationLimits{.nodes = 5000};

/// The loss, if every legal move is known to lose, or leaves the opponent a win by fours. `moves` all lose.
std::optional<Finding> lossByEveryMove(const Position& position, const std::vector<Finding>& moves)
{
    const std::vector<Point> points = distinctPoints(position);
    std::vector<Move> others(points.begin(), points.end());
    if (!position.check(Move::pass()))
        others.push_back(Move::pass());
    for (const Finding& known : moves)
        std::erase(others, known.line.front());

    // The weakest link comes first: a claim before a proof, and then the longest defence.
    Finding loss = moves.front();
    for (const Move move : others) {
        Position after = position;
        after.play(move);
        const Solution refutation = solve(after, WinBy::Fours, refutationLimits);
        if (refutation.kind != Solution::Kind::Win)
            return std::nullopt;
        if (loss.plies)
            loss.plies = std::max(*loss.plies, static_cast<int>(refutation.line.size()) + 1);
    }
    for (const Finding& known : moves) {
        if (loss.plies && known.plies)
            loss.plies = std::max(*loss.plies, *known.plies);
    }
    return loss;
}

/// The win or the loss that follows from `moves`, which are sorted with the best first.
std::optional<Finding> resultOfMoves(const Position& position, const std::vector<Finding>& moves)
{
    if (!moves.empty() && moves.front().result == SideResult::Win)
        return moves.front();
    if (!moves.empty() && moves.front().result == SideResult::Loss)
        return lossByEveryMove(position, moves);
    return std::nullopt;
}

/// What is left of an estimate when its move loses, and no other is known: the other moves are no better.
/// That says little unless the mover was behind already.
std::optional<Finding> withoutItsMove(Finding estimate)
{
    constexpr double hopeless = 0.05;
    if (estimate.chance > hopeless && estimate.chance < 0.5)
        estimate.bound = Finding::Bound::AtMost;
    estimate.line.clear();
    estimate.isSuperseded |= estimate.chance >= 0.5;
    return estimate;
}

Finding winAfterAnyMove(const Finding& loss)
{
    return Finding::settled(SideResult::Win, loss.plies ? std::optional(*loss.plies - 1) : loss.plies);
}

bool comesTo(const std::optional<Finding>& finding, SideResult result)
{
    return finding && finding->result == result;
}

/// Whether a proof, or else the word of `source` that still stands, gives the position this result.
bool comesTo(const Opinions& opinions, const QString& source, SideResult result)
{
    return comesTo(findingBy(source, opinions.findings()), result);
}

/// Whether `source` claimed this result of the position, and can no longer.
bool hasFallen(const Opinions& opinions, const QString& source, SideResult result)
{
    const Opinion* opinion = opinions.of(source);
    return opinion && !opinion->isOld && comesTo(opinion->stated, result) &&
           !comesTo(opinions, source, result);
}

} // namespace

Survey::Survey(const Position& position, Opinions own, std::vector<Sequel> sequels)
    : m_position(position), m_mirrors(position.board()), m_own(std::move(own)), m_sequels(std::move(sequels))
{
}

void Survey::add(const Discovery& discovery)
{
    if (discovery.moves.empty())
        return;
    for (const Finding& move : discovery.moves) {
        if (!move.line.empty() && !m_position.check(move.line.front()))
            addSequel(move.line.front()).hear(afterItsMove(move));
    }
    if (!discovery.coversAllMoves)
        return;
    Finding best = discovery.moves.front();
    best.isSearched = true;
    m_own.hear(best);
    supersedeOthers(discovery);
}

void Survey::supersedeOthers(const Discovery& discovery)
{
    const Finding& best = discovery.moves.front();
    const int deepest = std::ranges::max(discovery.moves, {}, &Finding::depth).depth;
    const double leastListed = std::ranges::min(discovery.moves, {}, &Finding::chance).chance;
    for (Sequel& sequel : m_sequels) {
        const auto isThisMove = [&](const Finding& move) {
            return !move.line.empty() && m_mirrors.representative(move.line.front()) == sequel.move;
        };
        const auto found = sequel.opinions.bySource.find(best.engine);
        if (found == sequel.opinions.bySource.end() || std::ranges::any_of(discovery.moves, isThisMove))
            continue;
        for (std::optional<Finding>* earlier : {&found->second.stated, &found->second.backedUp}) {
            if (!*earlier || (*earlier)->isSettled())
                continue;
            const Finding move = (*earlier)->before(sequel.move);
            // The search has weighed this move too, and found it no better than the last that it lists.
            const bool isContradicted = deepest == move.depth && move.chance > leastListed;
            (*earlier)->isSuperseded |=
                move.isSearched ? isFarDeeper(deepest, move.depth) : deepest > move.depth || isContradicted;
        }
    }
}

void Survey::backUp()
{
    backUpProofs();
    for (auto& [source, opinion] : m_own.bySource) {
        opinion.backedUp.reset();
        // A claim that has fallen stays so, even if the proof is forgotten.
        opinion.isRefuted = opinion.stated && ((opinion.isRefuted && opinion.stated->isSettled()) ||
                                               isRefuted(*opinion.stated));
    }
    std::erase_if(m_own.bySource,
                  [](const auto& entry) { return !entry.second.stated && !entry.second.isImported; });
    if (m_own.proof)
        return;

    std::set<QString> sources;
    const auto addSourcesOf = [&sources](const Opinions& opinions) {
        for (const auto& [source, opinion] : opinions.bySource) {
            if (!opinion.isImported)
                sources.insert(source);
        }
    };
    addSourcesOf(m_own);
    for (const Sequel& sequel : m_sequels)
        addSourcesOf(sequel.opinions);
    const FindingsByMove known = findingsByMove();
    for (const QString& source : sources) {
        const std::optional<Finding> value = backedUp(source, known);
        if (!value)
            continue;
        Opinion& opinion = m_own.bySource[source];
        if (opinion.isOld)
            opinion = {};
        if (opinion.isRefuted || value != opinion.stated)
            opinion.backedUp = value;
    }
}

void Survey::backUpProofs()
{
    std::vector<Finding> proven;
    for (const Sequel& sequel : m_sequels) {
        if (sequel.opinions.proof)
            proven.push_back(sequel.opinions.proof->before(sequel.move));
    }
    std::ranges::stable_sort(proven, std::greater(), &Finding::merit);
    // Trying every other move takes time, and could only shorten a loss that is known.
    if (!m_own.proof || (!proven.empty() && proven.front().result == SideResult::Win)) {
        if (const std::optional<Finding> result = resultOfMoves(m_position, proven))
            m_own.hear(*result);
    }
    if (comesTo(m_own.proof, SideResult::Loss))
        loseEveryMove();
    if (m_own.proof)
        followBestPlay(*m_own.proof);
}

/// A proof's line may begin with a defence that has since turned out shorter than the proof's length.
void Survey::followBestPlay(Finding& proof) const
{
    const auto provenAfter = [&](Move move) {
        const Opinions* next = after(move);
        return next && next->proof ? std::optional(next->proof->before(m_mirrors.representative(move)))
                                   : std::nullopt;
    };
    const std::optional<Finding> first = proof.line.empty() ? std::nullopt : provenAfter(proof.line.front());
    if (!first || first->result != proof.result)
        return;
    if (first->plies == proof.plies) {
        proof.line = m_mirrors.beginningWith(proof.line.front(), first->line);
        return;
    }
    if (proof.result != SideResult::Loss || first->plies > proof.plies)
        return;
    proof.line.clear();
    for (const Sequel& sequel : m_sequels) {
        const std::optional<Finding> other = provenAfter(sequel.move);
        if (other && other->plies == proof.plies && other->line.size() > proof.line.size())
            proof.line = other->line;
    }
}

void Survey::loseEveryMove()
{
    // Every move of a lost position loses, whatever was said of it.
    for (const Move move : knownMoves())
        addSequel(move);
    if (const std::vector<Move>& line = m_own.proof->line; !line.empty() && !m_position.check(line.front()))
        addSequel(line.front()).hear(afterItsMove(*m_own.proof));
    for (Sequel& sequel : m_sequels) {
        if (!sequel.opinions.proof)
            sequel.opinions.proof = winAfterAnyMove(*m_own.proof);
    }
}

bool Survey::isRefuted(const Finding& stated) const
{
    using enum SideResult;
    const QString& source = stated.engine;
    if (stated.isSettled() && m_own.proof)
        return stated.result != m_own.proof->result;
    const auto anyMove = [&](auto test, SideResult result) {
        return std::ranges::any_of(
            m_sequels, [&](const Sequel& sequel) { return test(sequel.opinions, source, result); });
    };
    if (stated.result == Loss)
        return anyMove(hasFallen, Win);
    // A file does not say which move its win rests on.
    if (stated.line.empty()) {
        const auto holds = [](const Opinions& opinions, const QString& by, SideResult result) {
            return comesTo(opinions, by, result);
        };
        return stated.result == Win && anyMove(hasFallen, Loss) && !anyMove(holds, Loss);
    }
    const Opinions* next = after(stated.line.front());
    return next && (comesTo(*next, source, Win) || (stated.result == Win && hasFallen(*next, source, Loss)));
}

std::optional<Finding> Survey::backedUp(const QString& source, const FindingsByMove& known) const
{
    std::vector<Finding> moves;
    for (const std::vector<Finding>& findings : known) {
        if (const std::optional<Finding> move = findingBy(source, findings))
            moves.push_back(*move);
    }
    std::ranges::stable_sort(moves, std::greater(), &Finding::merit);
    const Opinion* opinion = m_own.of(source);
    const bool hasOwn = opinion && opinion->stated && !opinion->isOld;
    const bool hasEstimate = hasOwn && !opinion->stated->isSettled();
    if (moves.empty() || moves.front().isProof())
        return hasEstimate && opinion->isRefuted ? withoutItsMove(*opinion->stated) : std::nullopt;
    const Finding& best = moves.front();
    if (hasOwn && !hasEstimate && !opinion->isRefuted &&
        (best.result != SideResult::Win || opinion->stated->result == SideResult::Win))
        return std::nullopt;
    if (best.result == SideResult::Win)
        return best;
    // Only a search of the position itself can tell that the best of the known moves is the best of all.
    if (!hasOwn)
        return std::nullopt;
    if (best.isSettled()) {
        const std::optional<Finding> loss = resultOfMoves(m_position, moves);
        return !loss && hasEstimate ? withoutItsMove(*opinion->stated) : loss;
    }
    if (!hasEstimate)
        return std::nullopt;
    Finding value = *opinion->stated;
    value.chance = best.chance;
    value.line = best.line;
    return value;
}

std::vector<Move> Survey::knownMoves() const
{
    std::vector<Move> moves;
    moves.reserve(m_sequels.size());
    for (const Sequel& sequel : m_sequels)
        moves.push_back(sequel.move);
    for (const Finding& own : findingsWithMoves()) {
        if (const Move move = m_mirrors.representative(own.line.front());
            std::ranges::find(moves, move) == moves.end())
            moves.push_back(move);
    }
    return moves;
}

std::vector<Finding> Survey::findingsOn(Move move) const
{
    const Move standing = m_mirrors.representative(move);
    Opinions next = after(move) ? *after(move) : Opinions();
    // The position's own findings speak of their best moves as well.
    for (const Finding& own : findingsWithMoves()) {
        if (m_mirrors.representative(own.line.front()) != standing)
            continue;
        const Finding said = afterItsMove(own);
        const Opinion* known = own.isProof() ? nullptr : next.of(own.engine);
        const bool isSilent = !known || !known->stated || known->isOld;
        // Once a claim has fallen, the estimate that it had replaced counts again.
        const bool isBack = !isSilent && !known->value() && known->stated->isSettled() && !said.isSettled();
        if (isSilent || isBack || (!known->isRefuted && said.rank() > known->stated->rank()))
            next.hear(said);
    }
    if (!next.proof && comesTo(m_own.proof, SideResult::Loss))
        next.proof = winAfterAnyMove(*m_own.proof);
    std::vector<Finding> findings = next.findings();
    for (Finding& finding : findings) {
        finding = finding.before(standing);
        if (move != standing)
            finding.line = m_mirrors.beginningWith(move, finding.line);
        finding.isSuperseded |= m_own.outweigh(finding);
    }
    return findings;
}

const Opinions* Survey::after(Move move) const
{
    const auto found = std::ranges::find(m_sequels, m_mirrors.representative(move), &Sequel::move);
    return found == m_sequels.end() ? nullptr : &found->opinions;
}

Opinions& Survey::addSequel(Move move)
{
    const Move standing = m_mirrors.representative(move);
    const auto found = std::ranges::find(m_sequels, standing, &Sequel::move);
    return (found == m_sequels.end() ? m_sequels.emplace_back(Sequel{standing}) : *found).opinions;
}

Finding Survey::afterItsMove(Finding finding) const
{
    finding.line = m_mirrors.beginningWith(m_mirrors.representative(finding.line.front()), finding.line);
    finding.isSearched = false;
    return finding.afterFirstMove();
}

std::vector<Finding> Survey::findingsWithMoves() const
{
    std::vector<Finding> findings;
    const auto take = [&](const std::optional<Finding>& own) {
        if (own && !own->line.empty() && !m_position.check(own->line.front()))
            findings.push_back(*own);
    };
    take(m_own.proof);
    for (const auto& [source, opinion] : m_own.bySource) {
        if (!opinion.isRefuted && !opinion.isOld)
            take(opinion.stated);
    }
    return findings;
}

Survey::FindingsByMove Survey::findingsByMove() const
{
    FindingsByMove known;
    for (const Move move : knownMoves())
        known.push_back(findingsOn(move));
    return known;
}

} // namespace wuzi
