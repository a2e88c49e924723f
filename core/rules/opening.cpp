#include "core/rules/opening.h"

#include "core/rules/mirrors.h"
#include "core/rules/symmetry.h"

#include <algorithm>
#include <tuple>

namespace wuzi {

std::vector<Point> symmetricTwins(const Board& board, Point point)
{
    std::vector<Point> stones = board.points();
    std::erase_if(stones, [&](Point each) { return board.isVacant(each); });
    std::vector<Point> twins;
    for (const Symmetry symmetry : allSymmetries) {
        std::vector<Point> turned = stones;
        for (Point& stone : turned)
            stone = transformed(stone, symmetry, board.size());
        // If any shift puts the turned stones back, it takes the first of them to the first of the others.
        const Point from = turned.empty() ? Point() : std::ranges::min(turned);
        const Point to = stones.empty() ? Point() : std::ranges::min(stones);
        const Direction shift{to.column - from.column, to.row - from.row};
        const auto isKept = [&](Point stone, Point image) {
            return board.at(stone) == board.at(image + shift);
        };
        const Point twin = transformed(point, symmetry, board.size()) + shift;
        if (std::ranges::equal(stones, turned, isKept) && twin != point && board.contains(twin))
            twins.push_back(twin);
    }
    return twins;
}

bool awaitsFifthMove(const Position& position)
{
    return position.board().stoneCount() == 4 && position.toMove() == Stone::Black;
}

std::vector<Point> repeatedOffers(const Position& position)
{
    const Board& board = position.board();
    const Mirrors mirrors(board);
    // Of two twins, the one nearer the centre has more room.
    const auto order = [&](Point point) {
        const int columns = point.column - board.centre().column;
        const int rows = point.row - board.centre().row;
        return std::tuple(-columns * columns - rows * rows, point.row, point.column);
    };
    std::vector<Point> repeated;
    for (const Point point : board.points()) {
        // A search leaves out the mirror images by itself, and loses nothing by it.
        const auto replaces = [&](Point twin) {
            return mirrors.representative(twin) != mirrors.representative(point) &&
                   order(twin) > order(point);
        };
        if (board.isVacant(point) && std::ranges::any_of(symmetricTwins(board, point), replaces))
            repeated.push_back(point);
    }
    return repeated;
}

Opening Opening::levelling(int stones)
{
    Opening opening;
    opening.m_steps = stepsOf(Protocol::Swap).last(stones + 1);
    return opening;
}

Opening Opening::offering(int count)
{
    Opening opening;
    opening.m_steps = stepsOf(Protocol::Yamaguchi).last(2);
    opening.m_declared = count;
    return opening;
}

int Opening::stepsLeft(OpeningStep::Kind kind) const
{
    return static_cast<int>(std::ranges::count(m_steps, kind, &OpeningStep::kind));
}

void Opening::replaceOffers(std::vector<Point> offers)
{
    m_offers = std::move(offers);
    m_steps = m_steps.last(1);
}

int Opening::fifthMoves() const
{
    const auto offer = std::ranges::find(m_steps, OpeningStep::Kind::Offer, &OpeningStep::kind);
    return offer != m_steps.end() && offer->count != 0 ? offer->count : m_declared;
}

std::optional<OpeningRefusal> Opening::check(const Position& position, const OpeningAct& act) const
{
    using Act = OpeningAct::Kind;
    using Step = OpeningStep::Kind;
    const auto allowedIf = [](bool isDue, OpeningRefusal refusal = OpeningRefusal::WrongStep) {
        return isDue ? std::nullopt : std::optional(refusal);
    };
    if (isOver())
        return allowedIf(act.kind == Act::Place);
    switch (step().kind) {
    case Step::Choose:
        return allowedIf(act.kind == Act::Stay || act.kind == Act::Swap ||
                         (act.kind == Act::Alternative && !step().alternative.empty()));
    case Step::Declare:
        if (act.kind != Act::Declare)
            return OpeningRefusal::WrongStep;
        return allowedIf(act.number >= 1 && act.number <= step().count, OpeningRefusal::BadNumber);
    case Step::Place:
    case Step::Offer:
    case Step::Pick: break;
    }
    if (act.kind != (step().kind == Step::Offer ? Act::Offer : Act::Place))
        return OpeningRefusal::WrongStep;
    return checkPoint(position.board(), act.point);
}

bool Opening::isInArea(const Board& board, Point point) const
{
    const int distance =
        std::max(std::abs(point.column - board.centre().column), std::abs(point.row - board.centre().row));
    return distance >= step().nearest && distance <= step().farthest;
}

std::optional<OpeningRefusal> Opening::checkPoint(const Board& board, Point point) const
{
    const auto isOffered = [&](Point each) { return std::ranges::count(m_offers, each) != 0; };
    if (!board.isVacant(point))
        return OpeningRefusal::NotVacant;
    if (!isInArea(board, point))
        return OpeningRefusal::OutsideArea;
    if (step().kind == OpeningStep::Kind::Pick)
        return isOffered(point) ? std::nullopt : std::optional(OpeningRefusal::NotOffered);
    if (isOffered(point))
        return OpeningRefusal::AlreadyOffered;
    if (!m_offers.empty() && std::ranges::any_of(symmetricTwins(board, point), isOffered))
        return OpeningRefusal::Symmetric;
    return std::nullopt;
}

void Opening::apply(const OpeningAct& act)
{
    if (isOver())
        return;
    switch (act.kind) {
    case OpeningAct::Kind::Alternative: m_steps = step().alternative; return;
    case OpeningAct::Kind::Offer:
        m_offers.push_back(act.point);
        if (std::ssize(m_offers) < fifthMoves())
            return;
        break;
    case OpeningAct::Kind::Place: m_offers.clear(); break;
    case OpeningAct::Kind::Swap: m_isSwapped = !m_isSwapped; break;
    case OpeningAct::Kind::Declare: m_declared = act.number; break;
    case OpeningAct::Kind::Stay: break;
    }
    m_steps = m_steps.subspan(1);
}

bool Opening::operator==(const Opening& other) const
{
    return m_steps.data() == other.m_steps.data() && m_isSwapped == other.m_isSwapped &&
           m_declared == other.m_declared && m_offers == other.m_offers;
}

} // namespace wuzi
