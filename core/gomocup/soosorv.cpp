#include "core/gomocup/soosorv.h"

#include "core/gomocup/wire.h"

namespace wuzi::gomocup {
namespace {

constexpr int openersStones = 3;
constexpr int stonesBeforeOffers = 4;
constexpr int mostOffers = 8;

/// Yixin-Board keeps track of the seats, so this runs the protocol without any swap.
class SoosorvGame {
public:
    using Act = OpeningAct::Kind;

    SoosorvGame(const SoosorvQuestion& question, Search& search, const OpeningEffort& effort,
                std::stop_token stop)
        : m_position(question.variant), m_search(search), m_effort(effort), m_stop(std::move(stop))
    {
        replay(question);
    }

    QStringList answer(SoosorvStep step);
    const Position& position() const { return m_position; }

private:
    void replay(const SoosorvQuestion& question);
    void apply(const OpeningAct& act);
    OpeningAct decide();
    QString decidePoint() { return toSpacedWire(decide().point, m_position.board().size()); }
    QString decideSwap() { return decide().kind == Act::Swap ? "YES" : "NO"; }

    Position m_position;
    Opening m_opening{Protocol::Soosorv};
    Search& m_search;
    OpeningEffort m_effort;
    std::stop_token m_stop;
};

void SoosorvGame::replay(const SoosorvQuestion& question)
{
    const std::span<const Point> stones = question.stones;
    if (question.step == SoosorvStep::Open)
        return;
    for (const Point point : stones.first(openersStones))
        apply({Act::Place, point});
    if (question.step == SoosorvStep::FirstSwap)
        return;
    apply({Act::Stay});
    if (question.step == SoosorvStep::Fourth)
        return;
    const std::span<const Point> offers = stones.subspan(stonesBeforeOffers);
    apply({Act::Place, stones[openersStones]});
    apply({.kind = Act::Declare,
           .number = offers.empty() ? question.declared : static_cast<int>(offers.size())});
    if (question.step == SoosorvStep::SecondSwap)
        return;
    apply({Act::Stay});
    for (const Point point : offers)
        apply({Act::Offer, point});
}

void SoosorvGame::apply(const OpeningAct& act)
{
    m_opening.apply(act);
    if (act.kind == Act::Place)
        m_position.play(act.point);
}

OpeningAct SoosorvGame::decide()
{
    ++m_effort.seed;
    const OpeningAct act = judgeOpening(m_position, m_opening, m_search, m_effort, m_stop);
    apply(act);
    return act;
}

QStringList SoosorvGame::answer(SoosorvStep step)
{
    QStringList words;
    switch (step) {
    case SoosorvStep::Open:
        for (int number = 1; number <= openersStones; ++number)
            words << QString("MOVE%1 %2").arg(number).arg(decidePoint());
        break;
    case SoosorvStep::FirstSwap: words << "SWAP1 " + decideSwap(); break;
    case SoosorvStep::Fourth: {
        const QString fourth = decidePoint();
        words << QString("MOVE4 %1 %2").arg(fourth).arg(decide().number);
        break;
    }
    case SoosorvStep::SecondSwap: words << "SWAP2 " + decideSwap(); break;
    case SoosorvStep::Offer:
        words << "MOVE5 REFRESH";
        for (int left = m_opening.fifthMoves(); left > 0; --left)
            words << "MOVE5 " + decidePoint();
        words << "MOVE5 DONE";
        break;
    case SoosorvStep::Pick: words << "MOVE5C " + decidePoint(); break;
    }
    for (QString& line : words)
        line.prepend("MESSAGE SOOSORV ");
    return words;
}

} // namespace

QString SoosorvQuestion::refusal() const
{
    if (variant.size < minProtocolBoardSize)
        return QString("Soosorv needs a board of %1 or more").arg(minProtocolBoardSize);
    const auto count = std::ssize(stones);
    switch (step) {
    case SoosorvStep::Open: return {};
    case SoosorvStep::FirstSwap:
    case SoosorvStep::Fourth: return count == openersStones ? "" : "this step takes 3 stones";
    case SoosorvStep::SecondSwap:
    case SoosorvStep::Offer:
        return count == stonesBeforeOffers && declared >= 1 && declared <= mostOffers
                   ? ""
                   : "this step takes a number from 1 to 8, and 4 stones";
    case SoosorvStep::Pick: break;
    }
    return count > stonesBeforeOffers && count <= stonesBeforeOffers + mostOffers
               ? ""
               : "this step takes 4 stones and 1 to 8 offers";
}

SoosorvAnswer answerSoosorv(const SoosorvQuestion& question, Search& search, const OpeningEffort& effort,
                            const std::stop_token& stop)
{
    SoosorvGame game(question, search, effort, stop);
    QStringList messages = game.answer(question.step);
    return {std::move(messages), game.position()};
}

} // namespace wuzi::gomocup
