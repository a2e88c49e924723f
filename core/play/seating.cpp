#include "core/play/seating.h"

#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {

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
        m_seats[indexOf(colour)].earlierWins = wins(colour);
}

void Seating::seatPlayers(const PlayerFactory& engage)
{
    const GameRecord& record = m_model.record();
    GameSetup next =
        m_model.mode() == GameModel::Mode::Game ? GameSetup::of(record) : GameSetup{record.variant};
    if (GameSetup::isSwapped(record))
        next = next.swapped();
    if (std::exchange(m_isSwapped, false))
        exchangeColours();
    const auto hasSamePlayers = [&](const GameSetup& other) {
        return m_seats[0].player && next.variant == other.variant && next.black == other.black &&
               next.white == other.white;
    };
    if (!hasSamePlayers(m_setup) && hasSamePlayers(m_setup.swapped()))
        exchangeColours();
    const bool isRematch = hasSamePlayers(m_setup);
    m_setup = next;
    if (isRematch)
        return;
    m_firstSeatColour = Stone::Black;
    for (const Stone colour : {Stone::Black, Stone::White})
        m_seats[indexOf(colour)] = {engage(m_setup.player(colour))};
}

void Seating::followSwaps()
{
    if (std::exchange(m_isSwapped, m_model.opening().isSwapped()) != m_model.opening().isSwapped())
        exchangeColours();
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
