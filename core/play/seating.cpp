#include "core/play/seating.h"

#include "core/game/game_plan.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {
namespace {

/// On the root: the earlier wins of the player who began as Black, and of the other.
constexpr const char* scoreProperty = "WZSCORE";

Properties scoreOf(int black, int white)
{
    if (black + white == 0)
        return {};
    return {Seating::scoreMark(black, white)};
}

/// Of the people at this machine, by the colours that they began with.
QStringList namesOfPeople(const GameRecord& record)
{
    const GamePlan plan = GamePlan::of(record);
    QStringList names;
    if (plan.setup.black.isHuman() && !plan.setup.hasRemote())
        names << plan.blackName.toCaseFolded();
    if (plan.setup.white.isHuman() && !plan.setup.hasRemote())
        names << plan.whiteName.toCaseFolded();
    return names;
}

} // namespace

QString Seating::nameOf(Stone colour) const
{
    if (QString name = m_setup.nameOf(colour, m_model.record().playerName(colourInRecord(colour)));
        !name.isEmpty())
        return name;
    const bool maySwap = std::ranges::count(stepsOf(m_setup.opening.protocol), OpeningStep::Kind::Choose,
                                            &OpeningStep::kind) > 0;
    if (!maySwap)
        return Wording::colour(colour);
    return seatOf(colour) == Seat::First ? tr("Player 1") : tr("Player 2");
}

int Seating::wins(Stone colour) const
{
    const bool winsThisGame =
        m_model.mode() == GameModel::Mode::Game && m_model.record().result().winner == colourInRecord(colour);
    return m_seats[indexOf(colour)].earlierWins + (winsThisGame ? 1 : 0);
}

void Seating::bankResult()
{
    for (const Stone colour : {Stone::Black, Stone::White})
        m_seats[indexOf(colour)].bankedWins = wins(colour);
}

void Seating::seatPlayers(const PlayerFactory& engage)
{
    const GameRecord& record = m_model.record();
    GameSetup next =
        m_model.mode() == GameModel::Mode::Game ? GameSetup::of(record) : GameSetup{record.variant};
    if (GameSetup::isSwapped(record))
        next = next.swapped();
    if (m_isSwapped)
        exchangeColours();
    m_isSwapped = false;
    const auto hasSamePlayers = [&](const GameSetup& other) {
        return m_seats[0].player && next.variant == other.variant && next.black == other.black &&
               next.white == other.white;
    };
    if (!hasSamePlayers(m_setup) && hasSamePlayers(m_setup.swapped()))
        exchangeColours();
    const QStringList names = namesOfPeople(record);
    const bool haveChangedColours =
        names.size() == 2 && names != m_names && names == QStringList(m_names.crbegin(), m_names.crend());
    if (haveChangedColours)
        exchangeColours();
    const bool isRematch = hasSamePlayers(m_setup) && (names == m_names || haveChangedColours);
    m_names = names;
    m_setup = next;
    const QDateTime start = GameSetup::startOf(record);
    const bool isLaidOutAgain = start.isValid() && start == m_start;
    m_start = start;
    if (!isRematch) {
        seatAnew(engage);
    } else if (!isLaidOutAgain) {
        for (Occupant& seat : m_seats)
            seat.earlierWins = seat.bankedWins;
    }
    const QStringList score = record.tree.values(NodeId::Root, scoreProperty);
    if (score.size() == 2) {
        m_seats[indexOf(Stone::Black)].earlierWins = score[0].toUShort();
        m_seats[indexOf(Stone::White)].earlierWins = score[1].toUShort();
    }
}

void Seating::seatAnew(const PlayerFactory& engage)
{
    m_firstSeatColour = Stone::Black;
    for (const Stone colour : {Stone::Black, Stone::White})
        m_seats[indexOf(colour)] = {engage(m_setup.player(colour))};
}

Property Seating::scoreMark(int black, int white)
{
    return {scoreProperty, {QString::number(black), QString::number(white)}};
}

Properties Seating::earlierScore() const
{
    const Stone firstBlack = m_isSwapped ? Stone::White : Stone::Black;
    return scoreOf(m_seats[indexOf(firstBlack)].earlierWins,
                   m_seats[indexOf(opponent(firstBlack))].earlierWins);
}

Properties Seating::nextScore(bool changesColours) const
{
    const Stone nextBlack = m_isSwapped != changesColours ? Stone::White : Stone::Black;
    return scoreOf(wins(nextBlack), wins(opponent(nextBlack)));
}

void Seating::followSwaps()
{
    if (m_isSwapped != m_model.opening().isSwapped())
        exchangeColours();
    m_isSwapped = m_model.opening().isSwapped();
}

/// The record names players and the winner by the colours after all swaps, also while one looks back before
/// them.
Stone Seating::colourInRecord(Stone colour) const
{
    const bool isBefore =
        m_model.mode() == GameModel::Mode::Game && GameSetup::isSwapped(m_model.record()) != m_isSwapped;
    return isBefore ? opponent(colour) : colour;
}

void Seating::exchangeColours()
{
    m_setup = m_setup.swapped();
    m_firstSeatColour = opponent(m_firstSeatColour);
}

} // namespace wuzi
