#include "core/study/proof_record.h"

namespace wuzi {
namespace {

NodeId childFor(GameTree& tree, NodeId node, Stone mover, Move move)
{
    const NodeId known = tree.findChild(node, mover, move);
    return known != NodeId::None ? known : tree.addChild(node, mover, move);
}

void addBranches(GameTree& tree, NodeId node, Stone mover, const ProofTree& proof)
{
    for (const auto& [move, next] : proof.branches)
        addBranches(tree, childFor(tree, node, mover, move), opponent(mover), *next);
}

} // namespace

void addProof(GameRecord& record, NodeId node, const ProofTree& proof)
{
    Stone mover = record.positionAt(node).toMove();
    addBranches(record.tree, node, mover, proof);
    for (const Move move : proof.mainLine()) {
        node = childFor(record.tree, node, mover, move);
        mover = opponent(mover);
    }
}

} // namespace wuzi
