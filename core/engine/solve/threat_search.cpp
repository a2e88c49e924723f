#include "core/engine/solve/threat_search.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

constexpr std::size_t maxThreatBuckets = std::size_t{1} << 19;
constexpr int pliesOfWinByThree = 5;

} // namespace

ThreatSearch::ThreatSearch(FastBoard& board, Side attacker, WinBy means, Budget& budget,
                           std::size_t expectedNodes)
    : m_board(board),
      m_attacker(attacker),
      m_means(means),
      m_budget(budget),
      m_table(std::min(expectedNodes / 2 + 1, maxThreatBuckets))
{
}

std::optional<ThreatSearch::Proof> ThreatSearch::prove(int maxPlies, std::uint64_t lastNode)
{
    begin(maxPlies, lastNode);
    Cell chosen = noCell;
    const Numbers numbers = search({endless, endless, 0}, chosen);
    if (numbers.proof != 0)
        return std::nullopt;
    auto line = provenLine();
    return line ? std::optional(Proof{numbers.plies, std::move(*line)}) : std::nullopt;
}

std::optional<Cell> ThreatSearch::winningMove(std::uint64_t lastNode, int longest)
{
    begin(unlimitedPlies, lastNode);
    Cell chosen = noCell;
    const Numbers found = search({endless, endless, 0}, chosen);
    return found.proof == 0 && found.plies <= longest ? std::optional(chosen) : std::nullopt;
}

void ThreatSearch::begin(int maxPlies, std::uint64_t lastNode)
{
    m_firstPly = m_board.ply();
    m_maxPlies = m_firstPly + maxPlies;
    m_lastNode = lastNode;
}

/// The table nearly always holds the whole proof; what it has lost is proven again.
std::optional<std::vector<Move>> ThreatSearch::provenLine()
{
    std::optional<std::vector<Move>> line(std::in_place);
    while (true) {
        Cell cell = noCell;
        if (search({endless, endless, 0}, cell).proof != 0) {
            line.reset();
            break;
        }
        if (cell == noCell && pressureOn(m_board) != Pressure::None) {
            const CellSet stands = lastStands(m_board, legalAmong(m_board, m_board.vacancies()));
            cell = stands.isEmpty() ? noCell : *stands.begin();
        }
        line->push_back(moveOf(cell));
        if (m_board.threat(cell, m_board.toMove()) == Threat::Five)
            break;
        m_board.play(cell);
    }
    while (m_board.ply() > m_firstPly)
        m_board.undo();
    return line;
}

ThreatSearch::Numbers ThreatSearch::provenIn(int plies) const
{
    return plies <= pliesLeft() ? Numbers{0, endless, static_cast<std::int16_t>(plies)} : disproven;
}

ThreatSearch::Numbers ThreatSearch::search(Numbers thresholds, Cell& chosen)
{
    const std::uint64_t nodesBefore = m_budget.nodes();
    const int firstChild = static_cast<int>(m_children.size());
    const bool attacks = isAttacking();
    int ignoring = 0;
    if (const auto verdict = attacks ? expandAttack(chosen) : expandDefence(ignoring)) {
        remember(*verdict, 0);
        return *verdict;
    }

    // The side to move follows the child with the least of its own number.
    const auto own = attacks ? &Numbers::proof : &Numbers::disproof;
    const auto summed = attacks ? &Numbers::disproof : &Numbers::proof;
    while (true) {
        const auto [numbers, index, runnerUp] =
            attacks ? summariseAttack(firstChild) : summariseDefence(firstChild, ignoring);
        if (numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof || mustGiveUp()) {
            chosen = index < 0 ? noCell : m_children[index].cell;
            m_children.resize(firstChild);
            remember(numbers, m_budget.nodes() - nodesBefore);
            return numbers;
        }

        // Staying a quarter longer than the runner-up allows saves much switching between the two.
        Numbers childThresholds{};
        childThresholds.*own = std::min(thresholds.*own, runnerUp + runnerUp / 4 + 1);
        childThresholds.*summed = thresholds.*summed - numbers.*summed + m_children[index].numbers.*summed;
        m_budget.countNode();
        m_board.play(m_children[index].cell);
        Cell reply = noCell;
        const Numbers found = search(childThresholds, reply);
        m_children[index].numbers = found;
        m_board.undo();
    }
}

// Move orders transpose so often that a true sum would count the same leaves many times over. The largest
// number, plus one for each other open child, stands in for it.

ThreatSearch::Summary ThreatSearch::summariseAttack(int firstChild) const
{
    Summary summary{disproven, -1, endless};
    std::uint32_t open = 0;
    for (int index = firstChild; index < std::ssize(m_children); ++index) {
        const Numbers& child = m_children[index].numbers;
        if (child.disproof == 0)
            continue;
        ++open;
        summary.numbers.disproof = std::max(summary.numbers.disproof, child.disproof);
        summary.runnerUp = std::min(summary.runnerUp, std::max(child.proof, summary.numbers.proof));
        if (child.proof < summary.numbers.proof ||
            (child.proof == 0 && child.plies + 1 < summary.numbers.plies)) {
            summary.numbers.proof = child.proof;
            summary.numbers.plies = child.plies + 1;
            summary.chosen = index;
        }
    }
    if (open > 0 && summary.numbers.proof != 0)
        summary.numbers.disproof += open - 1;
    return summary;
}

ThreatSearch::Summary ThreatSearch::summariseDefence(int firstChild, int ignoring) const
{
    Summary summary{{0, endless, 0}, -1, endless};
    std::uint32_t open = 0;
    int longest = -1;
    for (int index = firstChild; index < std::ssize(m_children); ++index) {
        const Numbers& child = m_children[index].numbers;
        if (child.proof == 0) {
            if (longest < 0 || child.plies > m_children[longest].numbers.plies)
                longest = index;
            continue;
        }
        ++open;
        summary.numbers.proof = std::max(summary.numbers.proof, child.proof);
        summary.runnerUp = std::min(summary.runnerUp, std::max(child.disproof, summary.numbers.disproof));
        if (child.disproof < summary.numbers.disproof) {
            summary.numbers.disproof = child.disproof;
            summary.chosen = index;
        }
    }
    if (open == 0) {
        return {provenIn(std::max(ignoring, longest < 0 ? 0 : m_children[longest].numbers.plies + 1)),
                longest};
    }
    if (summary.numbers.disproof != 0)
        summary.numbers.proof += open - 1;
    return summary;
}

std::optional<ThreatSearch::Numbers> ThreatSearch::expandAttack(Cell& chosen)
{
    const int plain = pliesToPlainWin(m_board);
    const bool needsThree = plain == pliesOfWinByThree && m_board.count(m_attacker, Threat::FourThree) == 0;
    if (plain != 0 && plain <= pliesLeft() && (!needsThree || m_means != WinBy::Fours)) {
        chosen = obviousMove(m_board);
        return provenIn(plain);
    }
    if (pliesLeft() < 3)
        return disproven;

    const Pressure pressure = pressureOn(m_board);
    CellSet moves =
        pressure == Pressure::Four ? defencesAgainst(m_board, Threat::Five) : m_board.fours(m_attacker);
    if (pressure != Pressure::Four && m_means != WinBy::Fours && pliesLeft() >= pliesOfWinByThree)
        moves = moves | threeMoves(m_board);
    if (pressure != Pressure::Four && m_means == WinBy::AnyMeans && pliesLeft() > pliesOfWinByThree)
        moves = moves | preparingMoves();
    for (const Cell cell : legalAmong(m_board, moves))
        addChild(cell, effortOf(cell));
    return std::nullopt;
}

/// Those that add to a line of one of the attacker's fours, or make a line that gives a new four.
CellSet ThreatSearch::preparingMoves() const
{
    CellSet moves;
    for (const Cell cell : m_board.candidates())
        moves.toggleIf(hasShape(m_board.shapes(cell, m_attacker), Shape::BlockedThree), cell);
    for (const Cell four : m_board.fours(m_attacker)) {
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int offset = 1 - maxReach; offset < maxReach; ++offset) {
                const Cell cell = four + offset * cellSteps[direction];
                if (contentAt(m_board.lines().window(four, direction), offset) == Vacant &&
                    isOpenTwo(shapeIn(m_board.shapes(cell, m_attacker), direction)))
                    moves.insert(cell);
            }
        }
    }
    return pressureOn(m_board) == Pressure::Three ? moves & defencesAgainst(m_board, Threat::Winning) : moves;
}

/// A guess at how hard the win is to prove after this move.
std::uint32_t ThreatSearch::effortOf(Cell attack) const
{
    switch (m_board.threat(attack, m_attacker)) {
    case Threat::FourThree:
    case Threat::DoubleThree: return 1;
    case Threat::FourPlus: return 2;
    case Threat::ThreePlus: return 3;
    case Threat::Four: return 4;
    case Threat::None: return m_means == WinBy::AnyMeans ? 6 : 5;
    default: return 5;
    }
}

std::optional<ThreatSearch::Numbers> ThreatSearch::expandDefence(int& ignoring)
{
    const Pressure pressure = pressureOn(m_board);
    const int ownWin = pliesToPlainWin(m_board);
    if (ownWin == 1 || ownWin == 3 || m_board.followsPass() || m_board.vacancyCount() == 0)
        return disproven;
    if (pressure != Pressure::Four && (m_means == WinBy::Fours || pliesLeft() < pliesToLose(Pressure::Three)))
        return disproven;
    ignoring = pressure == Pressure::None ? 0 : pliesToLose(pressure);
    if (pressure == Pressure::None && m_board.ply() > m_firstPly && !facesTrap()) {
        if (m_means != WinBy::AnyMeans)
            return disproven;
        m_board.play(noCell);
        const std::optional<FourLines::Win> threat = m_fours.find();
        m_board.undo();
        ignoring = threat ? 2 * static_cast<int>(threat->fours.size()) + 2 : 0;
        if (!threat || ignoring > pliesLeft())
            return disproven;
        for (const Cell cell : legalAmong(m_board, threat->zone.cells.front() & m_board.vacancies()))
            addChild(cell, 1);
        return std::nullopt;
    }

    const bool triesEverything = pressure == Pressure::None;
    for (const Cell cell :
         legalAmong(m_board, triesEverything ? m_board.vacancies() : sensibleMoves(m_board, pressure)))
        addChild(cell, 1);
    if (triesEverything && m_board.mayPass())
        addChild(noCell, 1);
    return std::nullopt;
}

/// Whether the attacker threatens an unstoppable four that only the foul rules make so. A stone almost
/// anywhere can change what is a foul, so all defences are tried against it.
bool ThreatSearch::facesTrap() const
{
    if (!canSetTraps(m_board, WhiteSide))
        return false;
    for (const Cell cell : m_board.fours(m_attacker)) {
        if (m_attacker == WhiteSide
                ? springsTrap(m_board, cell)
                : m_board.threat(cell, BlackSide) == Threat::DoubtfulFour && !m_board.isFoul(cell, BlackSide))
            return true;
    }
    return false;
}

void ThreatSearch::addChild(Cell cell, std::uint32_t effort)
{
    Numbers numbers{effort, 1, 0};
    const std::uint64_t key = m_board.keyAfter(cell);
    for (const Entry& entry : m_table.slotFor(key)) {
        if (entry.key == key && (entry.numbers.proof != 0 || entry.numbers.plies < pliesLeft()))
            numbers = entry.numbers;
    }
    m_children.push_back({cell, numbers});
}

void ThreatSearch::remember(Numbers numbers, std::uint64_t work)
{
    Bucket& bucket = m_table.slotFor(m_board.key());
    auto entry = std::ranges::find(bucket, m_board.key(), &Entry::key);
    if (entry == bucket.end()) {
        entry = std::ranges::min_element(bucket, {}, &Entry::work);
        entry->work = 0;
    }
    *entry = {m_board.key(), numbers,
              static_cast<std::uint32_t>(std::min<std::uint64_t>(entry->work + work + 1, endless))};
}

} // namespace wuzi::engine
