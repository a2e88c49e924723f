#include "core/play/seating.h"

#include "core/game/game_info.h"

namespace wuzi {

GameInfo Seating::info() const
{
    GameInfo info = GameInfo::of(m_model.record());
    info.isSwapped = m_isSwapped;
    return info;
}

int Seating::wins(Stone colour) const
{
    const GameInfo recorded = GameInfo::of(m_model.record());
    const GameInfo next = recorded.rematch(m_model.record().result().winner, false);
    return next.earlierWinsOf(m_isSwapped ? opponent(colour) : colour);
}

void Seating::seatPlayers(const PlayerFactory& engage)
{
    const GameSetup earlier = std::exchange(m_setup, GameInfo::of(m_model.record()).plan.setup);
    auto free = std::move(m_players);
    const auto seat = [&](Stone colour) {
        for (const Stone held : {colour, opponent(colour)}) {
            std::unique_ptr<Player>& player = free[held == Stone::Black ? 0 : 1];
            if (player && earlier.variant == m_setup.variant &&
                earlier.player(held) == m_setup.player(colour))
                return std::move(player);
        }
        return engage(m_setup.player(colour));
    };
    m_players = {seat(Stone::Black), seat(Stone::White)};
    m_isSwapped = false;
}

void Seating::followSwaps()
{
    if (m_isSwapped == m_model.opening().isSwapped())
        return;
    m_isSwapped = !m_isSwapped;
    m_setup = m_setup.swapped();
    std::swap(m_players[0], m_players[1]);
}

} // namespace wuzi
