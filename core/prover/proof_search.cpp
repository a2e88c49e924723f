#include "core/prover/proof_search.h"

#include "core/engine/search/root_search.h"

#include <cmath>
#include <utility>

namespace wuzi::engine {

namespace {

constexpr std::uint64_t threatNodes = 200;
constexpr std::uint64_t thoroughThreatNodes = 2'000;
/// Small enough to stay in the processor's cache.
constexpr std::size_t threatTableNodes = std::size_t{1} << 15;
/// Behind a longer win by threats there is usually a short one with a quiet move, whose proof is far smaller.
constexpr int longestByThreats = 17;
constexpr std::uint64_t glanceNodes = 2'000;
/// A search that sees a win goes on for so long, to find a shorter one.
constexpr std::uint64_t shorteningNodes = 10'000;
constexpr std::size_t movesToTry = 2;
/// A move must look this good to be tried, and better by a step for each guess on the way to it. So a line
/// that makes no headway ends.
constexpr Value leastValue = 150;
constexpr Value leastValueStep = 100;
/// A position this far below that is given up early.
constexpr Value hopelessMargin = 400;
/// For each so many points that a move lacks of a sure win, it is chosen for twice as long.
constexpr double pointsPerDoubling = 200;

Won wonBy(FourLines::Win win)
{
    const int plies = 2 * static_cast<int>(win.fours.size()) + 1;
    return {{.fours = std::move(win.fours)}, win.zone, plies};
}

} // namespace

ProofSearch::Place ProofSearch::Place::after(Cell cell) const
{
    Place next = *this;
    if (cell == noCell) {
        next.position.setToMove(opponent(position.toMove()));
    } else {
        next.key.place(pointOf(cell), position.toMove());
        next.position.play(pointOf(cell));
    }
    return next;
}

void ProofSearch::Draft::take(Cell reply, const Won& won)
{
    if (reply == noCell)
        node.shared = won.answer;
    else
        node.replies.push_back({pointOf(reply), won.answer});
    zone.add(reply == noCell ? won.zone.afterFarStone() : won.zone);
    node.plies = std::max(node.plies, won.plies + (node.move.isPass() ? 1 : 2));
}

ProofSearch::ProofSearch(const Position& start, Stone winner, ProofTeam& team, const std::stop_token& stop)
    : m_start{start, BoardKey(start.board())},
      m_winner(sideOf(winner)),
      m_team(team),
      m_stop(stop),
      m_budget(Clock::now(), {}, {}, stop),
      m_board(start),
      m_threats(m_board, m_winner, WinBy::Threats, m_budget, threatTableNodes)
{
}

std::optional<Won> ProofSearch::run(std::uint64_t effort, std::optional<Point> first, const Watcher& watcher)
{
    m_watcher = watcher;
    m_watchedPly = m_board.toMove() == m_winner ? 1 : 0;
    if (m_board.toMove() != m_winner)
        return proveMove(m_start, noCell, nullptr, {effort});
    if (auto win = m_fours.find())
        return wonBy(*win);
    const Cell move = first ? cellOf(*first) : choose(m_start, {}, {effort}).move;
    return move == noCell ? std::nullopt : proveMove(m_start, move, nullptr, {effort});
}

std::optional<Won> ProofSearch::attackQuickly(const Place& before, const ProofAnswer* like,
                                              const ProofAnswer* sibling)
{
    std::optional<FourLines::Win> win = m_fours.find();
    for (const ProofAnswer* answer : {like, sibling}) {
        if (!win && answer && answer->isByFours())
            win = m_fours.follow(answer->fours);
    }
    if (win)
        return wonBy(std::move(*win));
    m_budget.countNode();
    if (m_budget.isSpent() || m_board.vacancyCount() == 0)
        return std::nullopt;

    const Place place = before.after(m_board.recentMove(0));
    if (auto known = findKnown(place))
        return known;
    const std::optional<ProofNode> model =
        like && !like->isByFours() ? std::optional(m_store.nodeOf(*like)) : std::nullopt;
    if (pressureOn(m_board) == Pressure::Four) {
        // After the block, the win that the four has put off is likely to hold still.
        const ProofNode delayed{.shared = like ? *like : ProofAnswer()};
        const Cell block = obviousMove(m_board);
        const bool isKnown = model && model->move == moveOf(block);
        return isSensible(block) ? proveMove(place, block, isKnown ? &*model : &delayed, {}) : std::nullopt;
    }
    if (model && !model->move.isPass() && isSensible(cellOf(model->move.point()))) {
        if (auto won = proveMove(place, cellOf(model->move.point()), &*model, {}))
            return won;
    }
    return attackByThreats(place, threatNodes);
}

std::optional<Won> ProofSearch::attackByThreats(const Place& place, std::uint64_t nodes)
{
    const std::optional<Cell> move = m_threats.winningMove(m_budget.nodes() + nodes, longestByThreats);
    return move ? proveMove(place, *move, nullptr, {}) : std::nullopt;
}

/// A start with the loser to move has the stones of the position after a pass, and is not that position.
std::optional<Won> ProofSearch::findKnown(const Place& place) const
{
    std::optional<Won> known = m_store.find(place.key);
    const bool isLosersStart = known && m_board.ply() == 1 && m_store.nodeOf(known->answer).move.isPass();
    return isLosersStart ? std::nullopt : known;
}

bool ProofSearch::isSensible(Cell move) const
{
    const Pressure pressure = pressureOn(m_board);
    return (pressure == Pressure::None ? m_board.vacancies() : sensibleMoves(m_board, pressure))
               .contains(move) &&
           !m_board.isFoul(move, m_winner);
}

std::optional<Won> ProofSearch::attackFully(const Place& place, Effort effort)
{
    const std::uint64_t key = m_board.key();
    if (auto known = findKnown(place))
        return known;
    m_threats.forget();
    if (auto won = attackByThreats(place, thoroughThreatNodes))
        return won;
    while (!m_stop.stop_requested()) {
        if (auto known = findKnown(place))
            return known;
        ProofTeam::Plan plan = m_team.revise(key, effort.nodes);
        Effort next = effort;
        Choice choice;
        if (plan.move == noCell && !plan.isGivenUp) {
            choice = plan.failed.size() < movesToTry ? choose(place, plan.failed, effort) : Choice();
            plan = m_team.revise(key, effort.nodes, [&](ProofTeam::Plan& latest) {
                if (latest.move == noCell && latest.failed == plan.failed)
                    latest = {choice.move, latest.failed, latest.effort, choice.move == noCell};
            });
        }
        if (plan.isGivenUp)
            return std::nullopt;
        if (plan.move == noCell)
            continue;
        next.guesses += choice.value < likelyWin && pressureOn(m_board) != Pressure::Four ? 1 : 0;
        if (auto won = proveMove(place, plan.move, nullptr, next)) {
            m_team.forget(key);
            return won;
        }
        m_team.revise(key, effort.nodes, [&](ProofTeam::Plan& latest) {
            if (latest.move == plan.move)
                latest.failed.push_back(pointOf(std::exchange(latest.move, noCell)));
        });
    }
    return std::nullopt;
}

/// The less sure the win looks, the longer a move is chosen, since a poor one costs far more than that.
ProofSearch::Choice ProofSearch::choose(const Place& place, const std::vector<Point>& failed, Effort effort)
{
    if (pressureOn(m_board) == Pressure::Four) {
        for (const Cell block : legalAmong(m_board, defencesAgainst(m_board, Threat::Five))) {
            if (std::ranges::count(failed, pointOf(block)) == 0)
                return {block};
        }
        return {};
    }
    const Value least = leastValue + leastValueStep * effort.guesses;
    for (std::uint64_t nodes = 2 * glanceNodes; !m_stop.stop_requested(); nodes *= 3) {
        const Choice choice = search(place.position, failed, nodes);
        const Value lack = std::max(maxJudgedValue - std::max(choice.value, least), 0);
        const bool isHopeless =
            isLoss(choice.value) || (choice.value < least - hopelessMargin && nodes >= effort.nodes);
        if (choice.value >= likelyWin || isHopeless ||
            static_cast<double>(nodes) >=
                static_cast<double>(effort.nodes) * std::exp2(lack / pointsPerDoubling))
            return choice.value >= least ? choice : Choice();
    }
    return {};
}

ProofSearch::Choice ProofSearch::search(const Position& position, const std::vector<Point>& excluded,
                                        std::uint64_t nodes)
{
    static constexpr Tuning tuning;
    const SearchRequest request{.position = position, .excluded = excluded};
    if (position.outcome().isOver() || allowedMoves(FastBoard(position), request).isEmpty())
        return {};
    Budget budget(Clock::now(), {}, nodes, m_stop);
    RootSearch root(request, {Network::builtIn(), tuning, m_team.table()}, *m_experience, budget);
    std::optional<std::uint64_t> enough;
    root.run([&] {
        if (!enough && root.ballot().best().score.points() >= likelyWin)
            enough = budget.nodes() + (nodes > glanceNodes ? shorteningNodes : 0);
        if (enough && budget.nodes() >= *enough)
            budget.giveUpRest();
    });
    const ScoredLine best = root.ballot().best();
    return best.moves.front().isPass() ? Choice()
                                       : Choice{cellOf(best.moves.front().point()), best.score.points()};
}

std::optional<Won> ProofSearch::proveMove(const Place& place, Cell move, const ProofNode* like, Effort effort)
{
    Draft draft;
    draft.node.move = moveOf(move);
    if (move != noCell)
        draft.zone = zoneOfMove(m_board, move);
    if (move != noCell)
        m_board.play(move);
    const bool isWon = m_board.count(other(m_winner), Threat::Five) == 0 && m_board.vacancyCount() > 0 &&
                       answerReplies(move == noCell ? place : place.after(move), draft, like, effort);
    if (move != noCell)
        m_board.undo();
    if (!isWon)
        return std::nullopt;
    return m_store.add(place.key, draft.node, draft.zone);
}

bool ProofSearch::answerReplies(const Place& place, Draft& draft, const ProofNode* like, Effort effort)
{
    m_board.play(noCell);
    std::optional<Won> shared = attackQuickly(place, like ? &like->shared : nullptr, nullptr);
    if (!shared && effort.nodes > 0)
        shared = attackFully(place.after(noCell), effort);
    m_board.undo();
    if (!shared)
        return false;
    draft.take(noCell, *shared);

    const CellSet near = shared->zone.cells.front() & m_board.vacancies();
    const CellSet replies = legalAmong(m_board, near);
    if (replies != near)
        draft.zone = Zone::everything();
    // The replies that take a point of the winner's are the likeliest to hold, so they come first.
    MoveList ranked;
    for (const Cell reply : replies)
        ranked.add(reply, static_cast<int>(m_board.threat(reply, m_winner)));
    std::vector<Open> open;
    while (ranked.hasNext()) {
        const Cell reply = ranked.takeNext().cell;
        const bool isListed = like && &like->answerTo(pointOf(reply)) != &like->shared;
        const bool takesOver = like && like->move.isPass() && pressureOn(m_board) != Pressure::None;
        m_board.play(reply);
        const std::optional<Won> won =
            attackQuickly(place, isListed || takesOver ? &like->answerTo(pointOf(reply)) : &shared->answer,
                          draft.node.replies.empty() ? nullptr : &draft.node.replies.back().answer);
        m_board.undo();
        if (won)
            draft.take(reply, *won);
        else if (effort.nodes > 0)
            open.push_back({reply});
        else
            return false;
    }
    return answerHardReplies(place, std::move(open), draft, effort);
}

std::optional<Won> ProofSearch::attackAfter(const Place& place, Cell reply, const Draft& draft, Effort effort)
{
    std::optional<Won> won;
    if (!draft.node.replies.empty())
        won = attackQuickly(place, &draft.node.replies.back().answer, nullptr);
    return won ? won : attackFully(place.after(reply), effort);
}

bool ProofSearch::answerHardReplies(const Place& place, std::vector<Open> open, Draft& draft, Effort effort)
{
    // A move that fails should fail soon. But at the start there is nothing to take back.
    const bool isStart = m_board.ply() == m_watchedPly;
    if (open.size() > 1) {
        for (Open& each : open)
            each.value = search(place.after(each.reply).position, {}, glanceNodes).value * (isStart ? -1 : 1);
    }
    std::ranges::stable_sort(open, {}, &Open::value);
    for (const bool joinsOthers : {false, true}) {
        for (auto each = open.begin(); each != open.end();) {
            tell(open);
            m_board.play(each->reply);
            const bool isMine = m_team.claim(m_board.key());
            std::optional<Won> won;
            if (isMine || joinsOthers)
                won = attackAfter(place, each->reply, draft, effort);
            if (isMine)
                m_team.release(m_board.key());
            m_board.undo();
            if (won) {
                draft.take(each->reply, *won);
                each = open.erase(each);
            } else if ((isMine || joinsOthers) && (!isStart || m_stop.stop_requested())) {
                return false;
            } else {
                ++each;
            }
        }
    }
    tell(open);
    return open.empty();
}

void ProofSearch::tell(const std::vector<Open>& open) const
{
    if (!m_watcher || m_board.ply() != m_watchedPly)
        return;
    std::vector<Point> points;
    std::ranges::transform(open, std::back_inserter(points), pointOf, &Open::reply);
    int replies = 0;
    for ([[maybe_unused]] const Cell cell : legalAmong(m_board, m_board.vacancies()))
        ++replies;
    m_watcher(replies, points);
}

} // namespace wuzi::engine
