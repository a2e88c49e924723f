#include "core/net/model_mirror.h"

#include "core/game/game_info.h"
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

GamePlan planOf(const Ticket& ticket)
{
    const SharedGame& game = *ticket.game;
    const bool isHost = ticket.role == Role::Host;
    GamePlan plan{game.setup, game.hostName, game.guestName};
    plan.setup.black = isHost ? ticket.player : PlayerChoice::remote();
    plan.setup.white = isHost ? PlayerChoice::remote() : ticket.player;
    return game.hostsFirstColour == Stone::Black ? plan : plan.swapped();
}

/// Makes the deeds of `game` the main line of `record`. Its notes and other lines stay.
GameRecord replayed(GameRecord record, const SharedGame& game)
{
    const std::vector<NodeId> earlierLine = record.tree.pathTo(record.tree.endOfLine(NodeId::Root));
    record.setResult({});
    GameModel replay;
    replay.start(record);
    for (const Deed& deed : game.deeds)
        performOn(replay, deed);
    if (game.declared.isOver())
        replay.declare(game.declared);
    record = replay.record();
    record.tree.endLineAt(replay.currentNode());
    GameInfo::followSwaps(record, replay.opening().isSwapped());
    // A move that was taken back costs its time anew if it is played again.
    const std::vector<NodeId> line = record.tree.pathTo(replay.currentNode());
    for (const NodeId node : earlierLine) {
        if (std::ranges::count(line, node) == 0)
            record.tree.setValue(node, moveTimeProperty, {});
    }
    return record;
}

} // namespace

void ModelMirror::show(const Ticket& ticket)
{
    const QScopedValueRollback showing(m_isShowing, true);
    const SharedGame& game = *ticket.game;
    const bool isLaidOutAnew = !canGrowInto(game);
    if (isLaidOutAnew)
        layOut(ticket);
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

void ModelMirror::layOut(const Ticket& ticket)
{
    const GamePlan plan = planOf(ticket);
    std::shared_ptr<SharedRecord> own = m_findGame && !m_shown ? m_findGame(ticket.gameId) : nullptr;
    if (!own)
        own = m_model.shared();
    GameInfo info = GameInfo::of(own->record());
    const bool isSameSeat = info.plan.setup.black.isRemote() == plan.setup.black.isRemote();
    if (info.start != ticket.game->start || !isSameSeat || !info.plan.setup.hasRemote()) {
        info = m_shown ? info.rematch(own->record().result().winner, !isSameSeat) : GameInfo();
        own = std::make_shared<SharedRecord>(GameRecord{plan.setup.variant});
    }
    info.plan = plan;
    info.start = ticket.game->start;
    GameRecord record = own->record();
    info.writeTo(record);
    own->replace(replayed(record, *ticket.game));
    m_model.open(own, own->record().tree.endOfLine(NodeId::Root));
}

bool ModelMirror::canGrowInto(const SharedGame& game) const
{
    if (!m_shown || m_shown->start != game.start || m_shown->guestName != game.guestName)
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
