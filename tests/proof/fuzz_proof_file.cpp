// Feeds the nodes of a proof, which in a file stand behind a checksum, and then uses whatever was read.

#include "core/checker/proof_check.h"
#include "core/proof/proof_walk.h"
#include "core/prover/proof_store.h"
#include "core/rules/notation.h"

using namespace wuzi;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    std::string_view bytes(reinterpret_cast<const char*>(data), size);
    engine::ProofStore(defaultBoardSize).takeJournal(bytes);
    Proof proof{{GameRecord::fromMoves({Rule::Renju}, parseMoves("g9g8h8h9i10i12i11j11").moves)}};
    while (!bytes.empty() && proof.graph.addFrom(bytes))
        proof.root = {proof.graph.size() - 1};
    const std::vector<Move> line = ProofWalk(proof).mainLine();
    if (ProofCheck::of(proof).isValid() && std::ssize(line) > proof.plies())
        qFatal("A proof that was passed does not keep to its length");
    return 0;
}
