#include "core/net/timekeeper.h"

#include "core/support/logs.h"

namespace wuzi::net {
namespace {

constexpr std::chrono::milliseconds pulseInterval{200};
constexpr std::chrono::milliseconds shortestStall{1000};

} // namespace

Timekeeper::Timekeeper(GameModel& model, Table& table) : m_model(model), m_table(table)
{
    // A clock ticks before it calls a flag.
    connect(&table.clock(), &GameClock::ticked, this, &Timekeeper::forgiveStall);
    connect(&m_pulse, &QTimer::timeout, this, &Timekeeper::forgiveStall);
}

void Timekeeper::setWatching(bool isWatching)
{
    m_sincePulse.start();
    if (isWatching)
        m_pulse.start(pulseInterval);
    else
        m_pulse.stop();
}

void Timekeeper::forgiveStall()
{
    if (!m_pulse.isActive())
        return;
    const std::chrono::milliseconds gap(m_sincePulse.restart());
    if (gap < shortestStall)
        return;
    qCDebug(networkLog) << "stood still for" << gap.count() << "ms";
    emit stalled();
    // The guest has seen the clocks stop, whoever is on turn.
    if (const Link& link = m_table.link(); link.isActive && !link.isGuest)
        m_table.clock().setElapsed(m_table.clock().elapsed() - gap);
}

/// The host may be looking back.
Stone Timekeeper::turnAtEnd() const
{
    return m_model.isLookingBack() ? m_model.record().positionAt(m_model.endOfGame()).toMove()
                                   : m_model.turn();
}

void Timekeeper::giveTimeBack(std::chrono::milliseconds time)
{
    const Link& link = m_table.link();
    if (link.isActive && !link.isGuest && m_table.setup().player(turnAtEnd()).isRemote())
        m_table.clock().setElapsed(m_table.clock().elapsed() - time);
}

void Timekeeper::allowForDelay(const SharedGame& own, const SharedGame& guests)
{
    GameClock& clock = m_table.clock();
    if (!clock.isRunning() || guests.deeds.size() <= own.deeds.size() || !guests.continues(own, Role::Guest))
        return;
    giveTimeBack(std::clamp(clock.elapsed() - guests.times[own.deeds.size()], {}, maxDelay));
    if (const Stone turn = turnAtEnd(); clock.isOutBy({})) {
        m_model.goTo(m_model.endOfGame());
        m_model.declare({Ending::Time, opponent(turn)});
    }
}

} // namespace wuzi::net
