#include "core/document/history.h"
#include "core/game/game_setup.h"
#include "tests/support/model_moves.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

struct Desk {
    explicit Desk(const QByteArray& text)
    {
        const GameRecord record = sgfGame(text);
        model.start(record, record.tree.endOfLine(NodeId::Root), GameModel::Mode::Study);
    }

    QByteArray sgf() const { return sgfBody(model.record()); }

    GameModel model;
    History history{model};
};

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void redoBringsBackTheMoveAndNotAnUndoneEdit()
    {
        Desk desk("(;B[hh];W[jg])");
        desk.history.perform(RecordEdit::deleteBranch(desk.model.record(), desk.model.currentNode()));
        desk.history.undo();
        desk.history.play(at("a1"));
        desk.history.play(at("a2"));
        desk.history.undo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao]");
        desk.history.redo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao];W[an]");
        QCOMPARE(movesOf(desk.model), "h8j9a1a2");
    }

    void steppingDeletesNothing()
    {
        Desk desk("(;B[hh];W[jg])");
        desk.history.keep([](GameRecord& record) { record.tree.setValue(NodeId::Root, "C", "kept"); });
        desk.history.undo();
        QCOMPARE(movesOf(desk.model), "h8");
        desk.history.play(at("j9"));
        desk.history.undo();
        desk.history.undo();
        QCOMPARE(movesOf(desk.model), "");
        QCOMPARE(desk.sgf(), "C[kept];B[hh];W[jg]");
    }

    void aWhatIfAfterTheEndIsAVariation()
    {
        Desk desk("(;B[hh];W[jg])");
        desk.history.play(at("a1"), true);
        desk.history.play(at("a2"), true);
        QCOMPARE(movesOf(desk.model), "h8j9a1a2");
        QCOMPARE(toQString(desk.model.record().mainLine()), "h8j9");
        desk.history.undo();
        desk.history.undo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg]");
    }

    void aRefusedMoveIsNoStep()
    {
        Desk desk("(;B[hh])");
        desk.history.play(at("h8"));
        QCOMPARE(desk.history.depth(), 0);
    }

    void aLargeRecordIsTurnedInTheBackground()
    {
        Desk desk("(;B[aa])");
        desk.model.edit([](GameRecord& record) {
            const NodeId first = record.tree.firstChild(NodeId::Root);
            const NodeId second = record.tree.addChild(first, Stone::White, at("b2"));
            while (record.tree.storedNodes() <= History::largeRecord)
                record.tree.addSibling(second, Stone::White, at("b2"));
            return first;
        });
        const RecordEdit mirror = RecordEdit::transform(Symmetry::MirrorLeftRight);
        desk.history.perform(mirror);
        QVERIFY(desk.history.isBusy());
        desk.history.cancel();
        desk.history.perform(mirror);
        QCOMPARE(movesOf(desk.model), "a15");
        QTRY_COMPARE(movesOf(desk.model), "o15");
        QCOMPARE(desk.history.depth(), 1);
        desk.history.undo();
        QTRY_COMPARE(movesOf(desk.model), "a15");
    }

    void aGameTakesTheNotesOfItsEarlierCopy()
    {
        const GameRecord copy = sgfGame("(;RE[B+];B[hh];W[jg]C[mine](;)(;B[aa])(;B[bb];W[cc]))");
        GameRecord game = sgfGame("(;B[hh];W[jg];B[bb])");
        takeNotes(game, copy);
        QCOMPARE(sgfBody(game), ";B[hh];W[jg]C[mine](;B[bb](;)(;W[cc]))(;B[aa])");
        QCOMPARE(sgfBody(mainLineOf(game)), ";B[hh];W[jg]C[mine];B[bb]");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
