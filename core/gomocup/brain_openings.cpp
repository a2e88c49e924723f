// The commands of Brain that place an opening, choose a colour or balance a position.

#include "core/engine/opening/opening_judge.h"
#include "core/gomocup/brain.h"
#include "core/gomocup/soosorv.h"
#include "core/gomocup/wire.h"
#include "core/support/stop_after.h"

#include <algorithm>

namespace wuzi::gomocup {
namespace {

constexpr int swap2Stones = 3;
/// Below this lead neither colour is worth taking, and the choice is better left to the opponent.
constexpr int levelEnough = 50;

SearchLimits halfOf(SearchLimits limits)
{
    if (limits.time)
        *limits.time -= *limits.time / 2;
    limits.longestTime.reset();
    return limits;
}

/// Work of many searches is measured in nodes. This fits it to a move's limits, and stops it at their time.
class TimedEffort {
public:
    TimedEffort(const SearchLimits& limits, std::uint64_t seed, const std::stop_token& moveNow)
        : m_effort{nodesWithin(limits), seed},
          // What is left of the work after a stop takes a little time too.
          m_stop(limits.time.value_or(std::chrono::hours{1}) * 3 / 4, moveNow)
    {
    }

    const OpeningEffort& effort() const { return m_effort; }
    std::stop_token stop() const { return m_stop.token(); }

private:
    static std::uint64_t nodesWithin(const SearchLimits& limits)
    {
        constexpr std::uint64_t nodesPerMillisecond = 300;
        constexpr std::uint64_t fewest = 2'500;
        std::uint64_t total = limits.nodes.value_or(2 * OpeningEffort().nodes);
        if (limits.time)
            total = std::min(total, nodesPerMillisecond * static_cast<std::uint64_t>(limits.time->count()));
        return std::max(total, fewest);
    }

    OpeningEffort m_effort;
    StopAfter m_stop;
};

} // namespace

bool Brain::placeOpening(const List& list, std::initializer_list<int> counts, const QString& refusal)
{
    if (std::ranges::any_of(list.rows, &Move::isPass, &List::Row::move) ||
        std::ranges::count(counts, std::ssize(list.rows)) == 0) {
        fail(refusal);
        return false;
    }
    m_position.emplace(Variant{m_settings.rule(), size()});
    for (const List::Row& row : list.rows)
        m_position->play(row.move);
    return true;
}

std::vector<Move> Brain::openSwap2()
{
    m_position.emplace(Variant{m_settings.rule(), size()});
    return playBalancingStones(swap2Stones, 0);
}

Brain::Swap2Choice Brain::chooseInSwap2()
{
    // The search is made ready first, since that is on the clock too.
    search();
    const bool mayAdd = m_position->board().stoneCount() == swap2Stones;
    const SearchLimits limits = m_settings.limits(timeOnClock());
    Swap2Choice choice{.report = runSearch(1, mayAdd ? halfOf(limits) : limits)};
    if (choice.report.lines.empty())
        return choice;
    const Score forWhite = choice.report.lines.front().score;
    if (mayAdd && std::abs(forWhite.points()) < levelEnough)
        choice.added = playBalancingStones(2, 0);
    choice.takesBlack = choice.added.empty() && forWhite < Score();
    return choice;
}

void Brain::answerSwap2(const List& list)
{
    if (!placeOpening(list, {0, swap2Stones, swap2Stones + 2}, "SWAP2BOARD takes 0, 3 or 5 stones"))
        return;
    if (list.rows.empty())
        return endTurn(lineToWire(openSwap2(), size()));
    const Swap2Choice choice = chooseInSwap2();
    if (!choice.added.empty())
        endTurn(lineToWire(choice.added, size()));
    else if (choice.takesBlack)
        endTurn("SWAP");
    else
        playBest(choice.report);
}

void Brain::swap2Board(const QString& /*argument*/)
{
    openList(List::Kind::MaybeOwned, [this](const List& list) { answerSwap2(list); });
}

void Brain::announceSwap2Stones(const std::vector<Move>& stones)
{
    int number = m_position->board().stoneCount() - static_cast<int>(stones.size());
    QStringList messages;
    for (const Move stone : stones) {
        ++number;
        messages << QString("MESSAGE SWAP2 MOVE%1 %2").arg(number).arg(toSpacedWire(stone, size()));
    }
    endTurn(messages);
}

void Brain::yixinSwap2Opening(const QString& /*argument*/)
{
    announceSwap2Stones(openSwap2());
}

/// Newer versions of Yixin-Board send the stones just before, with YXBOARD, and older ones as rows after.
void Brain::yixinSwap2Step(int stones)
{
    if (m_lastCommand == u"YXBOARD" && m_position && m_position->board().stoneCount() == stones) {
        m_isPassingOver = true;
        return announceSwap2Choice();
    }
    openList(List::Kind::Points, [this, stones](const List& list) {
        if (placeOpening(list, {stones}, QString("this step takes %1 stones").arg(stones)))
            announceSwap2Choice();
    });
}

void Brain::yixinSwap2FirstChoice(const QString& /*argument*/)
{
    yixinSwap2Step(swap2Stones);
}

void Brain::yixinSwap2SecondChoice(const QString& /*argument*/)
{
    yixinSwap2Step(swap2Stones + 2);
}

void Brain::announceSwap2Choice()
{
    const int number = m_position->board().stoneCount() == swap2Stones ? 1 : 2;
    const Swap2Choice choice = chooseInSwap2();
    if (!choice.added.empty())
        return announceSwap2Stones(choice.added);
    // Both times, YES means Black.
    endTurn(QString("MESSAGE SWAP2 SWAP%1 %2").arg(number).arg(choice.takesBlack ? "YES" : "NO"));
}

void Brain::soosorvStep(const QString& argument)
{
    const auto step = static_cast<SoosorvStep>(m_command.back().digitValue());
    const auto answer = [this, step, declared = argument.toInt()](const List& list) {
        SoosorvQuestion question{.step = step, .variant = m_position->variant(), .declared = declared};
        for (const List::Row& row : list.rows) {
            if (!row.move.isPass())
                question.stones.push_back(row.move.point());
        }
        if (const QString refusal = question.refusal(); !refusal.isEmpty())
            return fail(refusal);
        Search& engine = search();
        // The fourth move and its number are two steps.
        const TimedEffort timed(halfOf(m_settings.limits(timeOnClock())), ++m_seed, m_input.stop);
        const SoosorvAnswer result = answerSoosorv(question, engine, timed.effort(), timed.stop());
        m_position = result.position;
        endTurn(result.messages);
    };
    if (step == SoosorvStep::Open)
        answer({});
    else
        openList(List::Kind::Points, answer);
}

std::vector<Move> Brain::playBalancingStones(int stones, int target)
{
    Search& engine = search();
    const TimedEffort timed(m_settings.limits(timeOnClock()), ++m_seed, m_input.stop);
    std::vector<Move> moves =
        levellingStones({*m_position, stones, target, m_blocked}, engine, timed.effort(), timed.stop());
    for (const Move move : moves)
        m_position->play(move);
    return moves;
}

void Brain::balance(const QString& argument)
{
    bool isNumber = false;
    const int target = std::clamp(argument.toInt(&isNumber), -Score::maxEstimate, Score::maxEstimate);
    if (!isNumber && !argument.isEmpty())
        return fail("the score to aim at is a whole number");
    const std::vector<Move> moves = playBalancingStones(m_command == u"YXBALANCEONE" ? 1 : 2, target);
    if (moves.empty())
        think(1);
    else
        endTurn(lineToWire(moves, size()));
}

} // namespace wuzi::gomocup
