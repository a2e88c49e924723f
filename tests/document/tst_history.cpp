#include "core/document/editor.h"
#include "core/game/game_setup.h"
#include "tests/support/model_moves.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

struct Desk {
    explicit Desk(const QByteArray& text, bool isOwnGame = false)
    {
        const auto game = std::make_shared<SharedRecord>(sgfGame(text));
        game->setId({isOwnGame ? "mine" : ""});
        document.emplace(game);
        editor.show(*document);
    }

    QByteArray sgf() const { return sgfBody(model.record()); }

    std::optional<Document> document;
    GameModel model;
    Editor editor{model};
};

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void redoBringsBackTheMoveAndNotAnUndoneEdit()
    {
        Desk desk("(;B[hh];W[jg])");
        desk.editor.perform(RecordEdit::deleteBranch(desk.model.record(), desk.model.currentNode()));
        desk.editor.undo();
        desk.editor.play(at("a1"));
        desk.editor.play(at("a2"));
        desk.editor.undo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao]");
        desk.editor.redo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao];W[an]");
        QCOMPARE(movesOf(desk.model), "h8j9a1a2");
    }

    void typingThatReachesASecondNodeIsUndoneInFull()
    {
        Desk desk("(;C[a];B[hh]C[b])");
        const auto type = [&editor = desk.editor, &model = desk.model](const QString& ofRoot,
                                                                       const QString& ofMove) {
            GameRecord scratch = model.record();
            RecordEdit edit = RecordEdit::prepare(scratch, "typing", [&](GameRecord& record) {
                record.tree.setValue(NodeId::Root, "C", ofRoot);
                record.tree.setValue(record.tree.firstChild(NodeId::Root), "C", ofMove);
            });
            edit.isContinuous = true;
            editor.perform(edit);
        };
        type("a", "bc");
        type("a", "bcd");
        QCOMPARE(desk.document->history().depth(), 1);
        type("xabcd", {});
        type("xyabcd", {});
        while (desk.document->history().toUndo())
            desk.editor.undo();
        QCOMPARE(desk.sgf(), "C[a];B[hh]C[b]");
        while (desk.document->history().toRedo())
            desk.editor.redo();
        QCOMPARE(desk.sgf(), "C[xyabcd];B[hh]");
    }

    void steppingDeletesNothing()
    {
        Desk desk("(;B[hh];W[jg])");
        desk.editor.keep([](GameRecord& record) { record.tree.setValue(NodeId::Root, "C", "kept"); });
        desk.editor.undo();
        QCOMPARE(movesOf(desk.model), "h8");
        desk.editor.play(at("j9"));
        desk.editor.undo();
        desk.editor.undo();
        QCOMPARE(movesOf(desk.model), "");
        QCOMPARE(desk.sgf(), "C[kept];B[hh];W[jg]");
    }

    void aWhatIfAfterTheEndIsAVariation()
    {
        Desk desk("(;B[hh];W[jg])", true);
        desk.editor.play(at("a1"));
        desk.editor.play(at("a2"));
        QCOMPARE(movesOf(desk.model), "h8j9a1a2");
        QCOMPARE(toQString(desk.model.record().mainLine()), "h8j9");
        desk.editor.undo();
        desk.editor.undo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg]");
    }

    void aRefusedMoveIsNoStep()
    {
        Desk desk("(;B[hh])");
        desk.editor.play(at("h8"));
        QCOMPARE(desk.document->history().depth(), 0);
    }

    void aLargeRecordIsTurnedInTheBackground()
    {
        Desk desk("(;B[aa])");
        desk.model.edit([](GameRecord& record) {
            const NodeId first = record.tree.firstChild(NodeId::Root);
            const NodeId second = record.tree.addChild(first, Stone::White, at("b2"));
            while (record.tree.storedNodes() <= Editor::largeRecord)
                record.tree.addSibling(second, Stone::White, at("b2"));
            return first;
        });
        const RecordEdit mirror = RecordEdit::transform(Symmetry::MirrorLeftRight);
        desk.editor.perform(mirror);
        QVERIFY(desk.editor.isBusy());
        desk.editor.perform(mirror);
        QCOMPARE(movesOf(desk.model), "a15");
        QTRY_COMPARE(movesOf(desk.model), "o15");
        QCOMPARE(desk.document->history().depth(), 1);
        desk.editor.undo();
        QTRY_COMPARE(movesOf(desk.model), "a15");
    }

    void undoTakesBackNothingThatHasSinceBeenPlayed()
    {
        Desk desk("(;B[hh];W[jg])", true);
        GameModel play;
        play.open(desk.model.shared(), desk.model.currentNode());
        desk.editor.play(at("a1"));
        desk.editor.play(at("a2"));
        QVERIFY(!play.canRedo() && !play.isLookingBack());
        playAll(play, "a1");
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao](;)(;W[an])");
        desk.editor.undo();
        desk.editor.undo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao]");
        desk.editor.redo();
        QCOMPARE(desk.sgf(), ";B[hh];W[jg];B[ao](;)(;W[an])");
    }

    void undoLeavesMovesThatWerePlayedAndTakenBack()
    {
        Desk desk("(;B[hh])", true);
        GameModel play;
        play.open(desk.model.shared(), desk.model.currentNode());
        desk.editor.play(at("a1"));
        playAll(play, "a1 a2");
        play.undo();
        play.undo();
        desk.editor.undo();
        QCOMPARE(desk.sgf(), ";B[hh](;)(;W[ao];B[an])");
    }

    void undoLeavesWhatOthersHaveWrittenSince()
    {
        Desk desk("(;B[hh];W[jg])", true);
        GameModel play;
        play.open(desk.model.shared(), desk.model.currentNode());
        desk.editor.change("merging",
                           [](GameRecord& record) { record.tree.setValue(NodeId::Root, "C", "x"); });
        play.resign(Stone::Black);
        desk.editor.undo();
        QCOMPARE(desk.sgf(), "RE[W+R];B[hh];W[jg]");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
