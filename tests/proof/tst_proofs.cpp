#include "core/checker/proof_check.h"
#include "core/engine/shortest_win.h"
#include "core/proof/proof_file.h"
#include "core/proof/proof_record.h"
#include "core/prover/proof_store.h"
#include "core/prover/prover.h"
#include "core/record/formats/sgf.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/random_positions.h"

#include <QTest>

#include <set>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Black wins by several threes.
constexpr const char* winByThrees = "g9g8h8h9i10i12i11j11";
/// Kagetsu with a fourth move far away. White has room for quiet moves of its own.
constexpr const char* wonOpening = "h8h9i9k5";

Prover proverOf(const char* moves, Rule rule = Rule::Freestyle)
{
    return {.claim = {GameRecord::fromMoves({rule}, parseMoves(moves).moves)}, .threads = 1};
}

/// Tries every reply at every turn, so it does not rest on the argument for sharing an answer.
bool standsEveryReply(const Proof& proof)
{
    const std::optional<GameRecord> tree = proofAsRecord(ProofWalk(proof));
    return tree && ProofCheck::of(*tree, {}, ProofCheck::Replies::Every).isValid();
}

/// The loser prefers points near the stones, and now and then the longest defence.
bool winsRandomGame(const Proof& proof, std::mt19937& random)
{
    ProofWalk walk(proof, allSymmetries[random() % allSymmetries.size()]);
    for (int plies = 0; plies < proof.plies() && !walk.position().outcome().isOver(); ++plies) {
        const auto defences = walk.isWinnersTurn() ? std::vector<ProofWalk::Defence>() : walk.defences();
        const std::optional<Move> move =
            defences.empty()
                ? std::optional<Move>(walk.winningMove())
                : defences[random() % (1 + random() % defences.size()) / (1 + random() % 8)].move;
        if (!move || !walk.play(*move))
            return false;
    }
    return walk.position().outcome().ending == Ending::Five &&
           walk.position().outcome().winner == proof.claim.winner;
}

void damage(ProofNode& node, std::uint32_t index, std::mt19937& random)
{
    const Point point{4 + static_cast<int>(random() % 7), 4 + static_cast<int>(random() % 7)};
    const auto reply =
        node.replies.begin() + static_cast<int>(random() % std::max<std::size_t>(node.replies.size(), 1));
    ProofAnswer& answer = reply == node.replies.end() || random() % 4 == 0 ? node.shared : reply->answer;
    switch (random() % 7) {
    case 0: node.move = point; break;
    case 1: node.replies.erase(reply, std::min(reply + 1, node.replies.end())); break;
    case 2: answer = {.fours = {point}}; break;
    case 3: answer = answer.turned(allSymmetries[1 + random() % 7], defaultBoardSize); break;
    case 4:
        answer = index == 0 ? ProofAnswer() : ProofAnswer{static_cast<std::uint32_t>(random() % index)};
        break;
    case 5:
        answer = {.fours = {answer.fours.begin(), answer.fours.end() - (answer.fours.empty() ? 0 : 1)}};
        break;
    default: node.plies -= 2;
    }
}

} // namespace

class ProofsTest : public QObject {
    Q_OBJECT

private slots:
    void aSharedAnswerStandsEveryFarReplyInEveryRule()
    {
        std::mt19937 random(1);
        for (const Rule rule : allRules) {
            for (int count = std::max(12, qEnvironmentVariableIntValue("WUZI_POSITIONS")); count > 0;) {
                const Position position = crowdedPosition({rule, 9}, 62, random);
                const Solution win = solveWithin(position, 4, {});
                if (win.plies < 7)
                    continue;
                --count;
                const auto proof = Prover{{GameRecord::fromPosition(position), position.toMove()},
                                          win.line.front().point(),
                                          {},
                                          1}
                                       .run()
                                       .proof;
                QVERIFY2(proof, writeSgf(GameRecord::fromPosition(position)));
                QVERIFY2(ProofCheck::of(*proof).isValid() && standsEveryReply(*proof),
                         writeSgf(proof->claim.line));
            }
        }
    }

    void anOpeningIsProvenOnSeveralThreadsAndCannotBeLost()
    {
        Prover prover = proverOf(wonOpening, Rule::Renju);
        prover.threads = 3;
        const std::shared_ptr<const Proof> proof = prover.run().proof;
        QVERIFY(proof && ProofCheck::of(*proof).isValid());
        std::mt19937 random(2);
        for (int game = 0; game < 200; ++game)
            QVERIFY(winsRandomGame(*proof, random));

        const GameRecord turned = GameRecord::fromMoves({Rule::Renju}, parseMoves("g9h9h8e5").moves);
        const std::optional<ProofWalk> walk =
            ProofWalk::along(*proof, turned, turned.tree.endOfLine(NodeId::Root));
        QVERIFY(walk && walk->winningMove() ==
                            transformed(*ProofWalk(*proof).winningMove(), Symmetry::MirrorLeftRight, 15));
    }

    void aDamagedProofIsPassedOnlyIfItStillHolds()
    {
        const std::shared_ptr<const Proof> whole = proverOf(winByThrees).run().proof;
        QVERIFY(whole && ProofCheck::of(*whole).isValid() && standsEveryReply(*whole));
        std::mt19937 random(3);
        std::set<ProofCheck::Result> results;
        for (int round = 0; round < 400; ++round) {
            Proof proof{whole->claim, ProofGraph(), whole->root};
            const std::uint32_t victim = random() % whole->graph.size();
            for (std::uint32_t index = 0; index < whole->graph.size(); ++index) {
                ProofNode node = whole->graph.at(index);
                if (index == victim)
                    damage(node, index, random);
                proof.graph.add(node);
            }
            const ProofCheck check = ProofCheck::of(proof);
            results.insert(check.result);
            if (check.isValid() && proof.graph.at(victim) != whole->graph.at(victim))
                QVERIFY(standsEveryReply(proof));
        }
        using enum ProofCheck::Result;
        for (const ProofCheck::Result hole : {IllegalMove, NoAnswer, FoursFail, TooShort})
            QVERIFY(results.contains(hole));
    }

    void aTreeWithoutOneOfItsDefencesHasAHole()
    {
        GameRecord tree = proofAsRecord(ProofWalk(*proverOf(winByThrees).run().proof)).value();
        const NodeId first = tree.tree.firstChild(NodeId::Root);
        const NodeId longest = tree.tree.firstChild(first);
        tree.tree.detach(longest);
        const ProofCheck check = ProofCheck::of(tree);
        QCOMPARE(check.result, ProofCheck::Result::NoAnswer);
        QVERIFY(check.line == (std::vector{*tree.tree.move(first), *tree.tree.move(longest)}));

        // Earlier releases did not mark the start.
        tree.tree.attach(longest, 0);
        GameRecord unmarked = GameRecord::fromMoves({}, parseMoves(winByThrees).moves);
        addProof(unmarked, unmarked.tree.endOfLine(NodeId::Root), tree);
        QVERIFY(ProofCheck::of(unmarked).isValid());
        QVERIFY(ProofCheck::of(unmarked).claim.line.tree.moveCount() <= 8);

        GameRecord resigned = GameRecord::fromMoves({}, parseMoves(winByThrees).moves);
        resigned.tree.setValue(NodeId::Root, "RE", "B+R");
        addProof(resigned, resigned.tree.endOfLine(NodeId::Root), tree);
        QVERIFY(resigned.mainLine() == parseMoves(winByThrees).moves);
        QVERIFY(ProofCheck::of(resigned).isValid());
        QCOMPARE(ProofCheck::of(resigned).positions, ProofCheck::of(tree).positions);
    }

    void theCheckerFindsAWinAmongManySpareFours()
    {
        GameRecord record = GameRecord::fromMoves(
            {Rule::Caro}, parseMoves("j9i11f8l10h8h9i8i9k8g8f7k7i7i6f6j6k5f5h7h4i5h6l6h3l7h5h1m6l5l4").moves);
        record.tree.setValue(record.tree.endOfLine(NodeId::Root), proofProperty, "B");
        QVERIFY(ProofCheck::of(record).isValid());
    }

    void workGoesOnFromWhereverItWasCutOff()
    {
        const QTemporaryDir folder;
        Prover prover = proverOf("h8h9i9", Rule::Renju);
        prover.path = folder.filePath("a.wzproof");
        const auto workAWhile = [&] {
            std::stop_source stop;
            return prover.run(stop.get_token(), [&](const ProofProgress& progress) {
                if (progress.positions > 100)
                    stop.request_stop();
            });
        };
        const Prover::Outcome first = workAWhile();
        QVERIFY(!first.proof && first.error.isEmpty());
        QVERIFY(ProofFile::read(prover.path).whyUnusable().contains("not finished"));
        QFile file(prover.path);
        QVERIFY(file.open(QFile::Append) && file.write("W\x20\0\0\0half", 9) == 9);
        file.close();
        const Prover::Outcome second = workAWhile();
        QVERIFY(second.error.isEmpty() && second.progress.positions >= first.progress.positions);
        QCOMPARE(ProofFile::read(prover.path).soundBytes, file.size());
    }

    void noWorkIsLostWhenAnotherProgramChangesTheFile()
    {
        for (const bool isDeleted : {true, false}) {
            const QTemporaryDir folder;
            Prover prover = proverOf("h8h9i9", Rule::Renju);
            prover.path = folder.filePath("a.wzproof");
            std::stop_source stop;
            const Prover::Outcome first = prover.run(stop.get_token(), [&](const ProofProgress& progress) {
                if (progress.positions > 100 && stop.request_stop() && QFile::remove(prover.path) &&
                    !isDeleted)
                    putFile(folder, "a.wzproof", "notes");
            });
            QCOMPARE(first.path, folder.filePath(isDeleted ? "a.wzproof" : "a-2.wzproof"));
            QCOMPARE(bytesOf(prover.path) == "notes", !isDeleted);
            engine::ProofStore kept(prover.claim.line.variant.size);
            QCOMPARE(
                ProofFile::read(first.path, {}, [&](std::string_view work) { return kept.takeJournal(work); })
                    .error,
                "");
            QCOMPARE(qint64{kept.size()}, first.progress.positions);
        }
    }

    void aFalseProofInTheFileIsNotTakenForFinished()
    {
        const QTemporaryDir folder;
        Prover prover = proverOf(winByThrees);
        prover.path = folder.filePath("a.wzproof");
        QVERIFY(prover.run().proof);
        Proof forged = ProofFile::read(prover.path).proof;
        forged.claim.line = prover.claim.line = GameRecord::fromMoves({}, parseMoves("a15h8").moves);
        QCOMPARE(ProofFile::write(prover.path, forged), "");
        const Prover::Outcome outcome = prover.run();
        QVERIFY(!outcome.proof && outcome.error.contains("hole"));
    }

    void aDamagedFileIsRefused()
    {
        const QTemporaryDir folder;
        Prover prover = proverOf(winByThrees);
        prover.path = folder.filePath("a.wzproof");
        QVERIFY(prover.run().proof);
        QVERIFY(ProofCheck::of(ProofFile::read(prover.path).proof).isValid());
        const QByteArray bytes = bytesOf(prover.path);
        std::mt19937 random(4);
        for (int round = 0; round < 200; ++round) {
            QByteArray changed = bytes;
            const auto place = static_cast<qsizetype>(random() % bytes.size());
            if (round % 2 == 0)
                changed.truncate(place);
            else
                changed[place] = static_cast<char>(changed[place] ^ (1 + random() % 255));
            QVERIFY(!ProofFile::read(putFile(folder, "b.wzproof", changed)).whyUnusable().isEmpty());
        }
        QVERIFY(QFile::resize(prover.path, ProofFile::mostBytes + 1));
        QVERIFY(ProofFile::read(prover.path).error.contains("at most 2 GiB"));
    }

    void fuzzedNodesAreRefusedOrHarmless()
    {
        const std::shared_ptr<const Proof> whole = proverOf(winByThrees).run().proof;
        std::string all;
        for (std::uint32_t index = 0; index < whole->graph.size(); ++index)
            all += whole->graph.bytesOf(index);
        std::mt19937 random(5);
        for (int round = 0; round < 2000; ++round) {
            std::string changed = all;
            changed[random() % all.size()] = static_cast<char>(random());
            Proof proof{whole->claim};
            for (std::string_view bytes = changed; !bytes.empty() && proof.graph.addFrom(bytes);)
                proof.root = {proof.graph.size() - 1, whole->root.turn};
            QVERIFY(!ProofCheck::of(proof).isValid() || winsRandomGame(proof, random));
        }
    }
};

QTEST_GUILESS_MAIN(ProofsTest)
#include "tst_proofs.moc"
