#include "core/proof/proof_record.h"

#include "core/record/branches.h"

namespace wuzi {
namespace {

bool addBranches(GameTree& tree, NodeId node, const ProofWalk& walk, const std::stop_token& stop)
{
    if (tree.storedNodes() > mostProofMoves || stop.stop_requested())
        return false;
    const auto addMove = [&](Move move) {
        ProofWalk next = walk;
        return !next.play(move) ||
               addBranches(tree, tree.findOrAddChild(node, walk.position().toMove(), move), next, stop);
    };
    if (walk.isWinnersTurn())
        return walk.isByFours() || !walk.winningMove() || addMove(*walk.winningMove());
    const std::vector<ProofWalk::Defence> defences = walk.defences();
    // One reply always stays, so that every line ends with the winner to move.
    return std::ranges::all_of(defences, [&](const ProofWalk::Defence& each) {
        return (each.isByFours && &each != defences.data()) || addMove(each.move);
    });
}

void addChildren(GameTree& tree, NodeId node, const GameTree& from, NodeId source)
{
    for (const NodeId child : from.children(source))
        addChildren(tree, tree.findOrAddChild(node, from.mover(child), *from.move(child)), from, child);
}

} // namespace

std::optional<GameRecord> proofAsRecord(const ProofWalk& walk, const std::stop_token& stop)
{
    GameRecord record = GameRecord::fromPosition(walk.position());
    Stone mover = walk.position().toMove();
    const Stone winner = walk.isWinnersTurn() ? mover : opponent(mover);
    record.tree.setValue(NodeId::Root, proofProperty, winner == Stone::Black ? "B" : "W");
    NodeId node = NodeId::Root;
    for (const Move move : walk.mainLine())
        node = record.tree.addChild(node, std::exchange(mover, opponent(mover)), move);
    return addBranches(record.tree, NodeId::Root, walk, stop) ? std::optional(record) : std::nullopt;
}

void addProof(GameRecord& record, NodeId node, const GameRecord& proof)
{
    const bool followsTheGame = record.result().isOver() && node == record.tree.endOfLine(NodeId::Root);
    addUnplayed(record, [&] { addChildren(record.tree, node, proof.tree, NodeId::Root); });
    // Off the main line, a checker finds it only by its mark.
    if (followsTheGame)
        record.tree.setValues(node, proofProperty, proof.tree.values(NodeId::Root, proofProperty));
}

} // namespace wuzi
