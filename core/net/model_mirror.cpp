#include "core/net/model_mirror.h"

#include "core/game/opening_record.h"
#include "core/record/formats/sgf_values.h"

#include <QScopedValueRollback>

namespace wuzi::net {
namespace {

void performOn(GameModel& model, const Deed& deed)
{
    if (const auto* move = std::get_if<Move>(&deed))
        model.play(*move);
    else
        model.act(std::get<OpeningAct>(deed));
}

GameRecord recordOf(const Ticket& ticket)
{
    const SharedGame& game = *ticket.game;
    const Stone own = ticket.role == Role::Host ? game.hostsFirstColour : opponent(game.hostsFirstColour);
    GameSetup setup = game.setup;
    setup.black = own == Stone::Black ? ticket.player : PlayerChoice::remote();
    setup.white = own == Stone::White ? ticket.player : PlayerChoice::remote();
    GameRecord record{setup.variant};
    setup.applyTo(record, game.start);
    record.setPlayerName(game.hostsFirstColour, game.hostName);
    record.setPlayerName(opponent(game.hostsFirstColour), game.guestName);

    GameModel replay;
    replay.start(record);
    for (const Deed& deed : game.deeds)
        performOn(replay, deed);
    if (game.declared.isOver())
        replay.declare(game.declared);
    return replay.record();
}

} // namespace

void ModelMirror::show(const Ticket& ticket)
{
    const QScopedValueRollback showing(m_isShowing, true);
    const SharedGame& game = *ticket.game;
    const bool isLaidOutAnew = !canGrowInto(game);
    if (isLaidOutAnew)
        m_model.startAtEnd(recordOf(ticket));
    m_shown = game;

    const std::size_t known = m_model.record().result().isOver() ? game.deeds.size() : deedNodes().size();
    const bool isNewlyDeclared = game.declared.isOver() && !m_model.record().result().isOver();
    if (known < game.deeds.size() || isNewlyDeclared)
        m_model.goTo(m_model.record().tree.endOfLine(NodeId::Root));
    for (const Deed& deed : std::span(game.deeds).subspan(known))
        std::visit([this](const auto& done) { m_table.remotePlayer()->deliver(done); }, deed);
    if (isNewlyDeclared)
        m_model.declare(game.declared);
    if (ticket.role == Role::Guest || isLaidOutAnew)
        showTimes(game);
}

bool ModelMirror::canGrowInto(const SharedGame& game) const
{
    if (!m_shown || GameSetup::startOf(m_model.record()) != game.start ||
        m_shown->guestName != game.guestName)
        return false;
    // A finished game may have been edited since, in a review.
    if (m_shown->isOver())
        return game.agreesWith(*m_shown);
    const SharedGame present = read(*m_shown);
    const Role remote = m_table.link().isGuest ? Role::Host : Role::Guest;
    return present.isOver() ? game.agreesWith(present) : game.continues(present, remote);
}

SharedGame ModelMirror::read(SharedGame game) const
{
    const GameRecord& record = m_model.record();
    game.deeds.clear();
    game.times.clear();
    for (const NodeId node : deedNodes()) {
        const auto move = record.tree.move(node);
        game.deeds.push_back(move ? Deed(*move) : Deed(*actAt(record, node)));
        game.times.emplace_back(record.tree.value(node, moveTimeProperty).toInt());
    }
    game.elapsed = m_table.clock().elapsed();
    game.declared = {};
    if (!game.isOver())
        game.declared = record.result();
    // A program's forfeit is a resignation to the other end.
    if (game.declared.ending == Ending::Recorded)
        game.declared.ending = Ending::Resignation;
    return game;
}

std::vector<NodeId> ModelMirror::deedNodes() const
{
    const GameRecord& record = m_model.record();
    std::vector<NodeId> nodes;
    for (const NodeId node : record.tree.pathTo(record.tree.endOfLine(NodeId::Root))) {
        if (record.tree.move(node) || actAt(record, node))
            nodes.push_back(node);
    }
    return nodes;
}

void ModelMirror::showTimes(const SharedGame& game)
{
    if (game.setup.clock.isNone())
        return;
    const std::vector<NodeId> nodes = deedNodes();
    for (std::size_t index = 0; index < std::min(nodes.size(), game.times.size()); ++index) {
        const QString time = QString::number(game.times[index].count());
        if (game.times[index].count() > 0 &&
            m_model.record().tree.value(nodes[index], moveTimeProperty) != time)
            m_model.note(nodes[index], {{moveTimeProperty, {time}}});
    }
    m_table.clock().setElapsed(game.elapsed);
}

} // namespace wuzi::net
