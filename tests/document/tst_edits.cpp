#include "core/document/opening_book.h"
#include "core/document/record_edit.h"
#include "core/record/move_text.h"
#include "core/record/record_patch.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QJsonDocument>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

NodeId randomNode(const GameTree& tree, std::mt19937& random)
{
    return tree.nearestInTree(static_cast<NodeId>(random() % tree.storedNodes()));
}

Point randomPoint(std::mt19937& random)
{
    return {static_cast<int>(random() % defaultBoardSize), static_cast<int>(random() % defaultBoardSize)};
}

void addRandomMoves(GameTree& tree, int count, std::mt19937& random)
{
    for (; count > 0; --count) {
        const NodeId node = randomNode(tree, random);
        tree.addChild(node, tree.mover(node) == Stone::Black ? Stone::White : Stone::Black,
                      randomPoint(random));
    }
}

RecordEdit randomEdit(const GameRecord& record, std::mt19937& random)
{
    const NodeId node = randomNode(record.tree, random);
    switch (random() % 6) {
    case 0: return RecordEdit::promote(record, node);
    case 1:
        return node == NodeId::Root ? RecordEdit::setUp(record, played("j9"))
                                    : RecordEdit::deleteBranch(record, node);
    case 2: return RecordEdit::transform(allSymmetries[random() % allSymmetries.size()]);
    case 3: return RecordEdit::toggleShape(record, node, randomPoint(random), "TR");
    case 4: return RecordEdit::setLabel(record, node, randomPoint(random), randomText(random));
    default:
        return RecordEdit::annotate(record, node, {}, [&](GameRecord& changed) {
            changed.tree.setValue(node, "C", randomText(random));
            changed.tree.setFlag(node, NodeFlag::Marked);
        });
    }
}

QByteArray after(GameRecord record, const RecordEdit& edit)
{
    edit.apply(record);
    return sgfBody(record);
}

QString movesFor(const PositionIndex& index, const GameRecord& record, std::string_view moves)
{
    QStringList found;
    for (const Continuation& next : index.continuations(record, played(moves)))
        found << toQString(next.point) + next.label;
    return found.join(u' ');
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsDoWhatTheySay()
    {
        const GameRecord record = sgfGame("(;B[hh]LB[jg:a](;W[jg]TR[aa])(;W[ih](;B[aa])(;B[bb])))");
        const NodeId centre = record.tree.firstChild(NodeId::Root);
        const NodeId side = record.tree.children(centre).back();
        QCOMPARE(after(record, RecordEdit::promote(record, record.tree.children(side).back())),
                 ";B[hh]LB[jg:a](;W[ih](;B[bb])(;B[aa]))(;W[jg]TR[aa])");
        QCOMPARE(after(record, RecordEdit::deleteBranch(record, side)), ";B[hh]LB[jg:a];W[jg]TR[aa]");
        QCOMPARE(after(record, RecordEdit::transform(Symmetry::RotateClockwise)),
                 ";B[hh]LB[ij:a](;W[ij]TR[oa])(;W[hi](;B[oa])(;B[nb]))");
        QCOMPARE(labelAt(record, centre, at("j9")), "a");
        QVERIFY(!after(record, RecordEdit::setLabel(record, centre, at("j9"), {})).contains("LB"));
        const NodeId marked = record.tree.firstChild(centre);
        QVERIFY(
            after(record, RecordEdit::toggleShape(record, marked, at("a15"), "SQ")).contains("W[jg]SQ[aa])"));
        QVERIFY(after(record, RecordEdit::toggleShape(record, marked, at("a15"), "TR")).contains("W[jg])"));
    }

    void anyRunOfEditsIsUndoneExactly()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            GameRecord record;
            addRandomMoves(record.tree, 40, random);
            QList<std::pair<RecordEdit, QByteArray>> history;
            for (int count = 0; count < 12; ++count) {
                history.prepend({randomEdit(record, random), writeSgf(record)});
                history.first().first.apply(record);
            }
            for (const auto& [edit, before] : history) {
                edit.revert(record);
                QCOMPARE(writeSgf(record), before);
            }
        }
    }

    void aPatchRestoresAnyEdits()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            GameRecord base;
            addRandomMoves(base.tree, round % 40, random);
            base.tree.setValue(NodeId::Root, "TR", "ab");
            GameRecord edited = base;
            for (int count = 0; count < 8; ++count) {
                addRandomMoves(edited.tree, 2, random);
                randomEdit(edited, random).apply(edited);
            }
            const auto restored = applyPatch(base, makePatch(base, edited));
            QVERIFY(restored);
            QCOMPARE(writeSgf(*restored), writeSgf(edited));
            QVERIFY(!applyPatch(edited, makePatch(base, edited)));
        }
    }

    void aPatchFollowsTheEditAndNotTheRecord()
    {
        std::mt19937 random(3);
        GameRecord base;
        addRandomMoves(base.tree, 40'000, random);
        GameRecord edited = base;
        RecordEdit::transform(Symmetry::MirrorLeftRight).apply(edited);
        addRandomMoves(edited.tree, 1, random);
        QVERIFY(QJsonDocument(makePatch(base, edited)).toJson(QJsonDocument::Compact).size() < 1000);
    }

    void findsAPositionInAnyOrderAndOrientation()
    {
        GameRecord library = sgfGame("(;B[hh];W[hg];B[jg];W[aa]LB[kf:a](;B[kf])(;B[ab]))");
        const PositionIndex index(library);
        QCOMPARE(movesFor(index, library, "h8h9j9a15"), "k10a a14");
        QCOMPARE(movesFor(index, library, "j9a15h8h9"), "k10a a14");
        QCOMPARE(movesFor(index, library, "f9h9h8o15"), "e10a o14");
        QCOMPARE(movesFor(index, library, "h9h8a15j9"), "");

        const NodeId leaf = library.tree.endOfLine(NodeId::Root);
        library.tree.addChild(leaf, Stone::White, at("c1"));
        QCOMPARE(movesFor(index, library, "e10h9f9o15h8"), "m1");
        library.tree.detach(library.tree.parent(leaf));
        QCOMPARE(movesFor(index, library, "j9a15h8h9"), "");
    }

    void theBookChoosesTheBestLegalMove()
    {
        const auto choice = [](const QByteArray& sgf, std::string_view moves = "h8") {
            const GameRecord library = sgfGame(sgf);
            const auto act = OpeningBook{library, PositionIndex(library)}.choose(played(moves), Opening());
            return act ? toQString(act->point) : QString();
        };
        QCOMPARE(choice("(;B[hh]LB[jg:a](;W[aa]HO[1])(;W[jg]))"), "j9");
        QCOMPARE(choice("(;B[hh](;W[aa];B[bb])(;W[jg]HO[1]))"), "j9");
        QCOMPARE(choice("(;B[hh](;W[aa])(;W[jg];B[bb]))"), "j9");
        QCOMPARE(choice("(;B[hh]LB[jg:c];W[jg])"), "");
        QCOMPARE(choice("(;B[hh];W[hh])"), "");
        QCOMPARE(choice("(;B[hh];W[jg])", "a1"), "");
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "tst_edits.moc"
