#include "core/document/tabs.h"
#include "core/game/game_info.h"
#include "core/record/record_patch.h"
#include "tests/support/files.h"
#include "tests/support/records.h"

#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

class AssumedRuleTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatSaysWhetherItStatesTheRule_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isAssumed");
        QTest::newRow("a.sgf") << QByteArray("(;B[hh])") << true;
        QTest::newRow("unknown.sgf") << QByteArray("(;RU[Japanese];B[hh])") << true;
        QTest::newRow("stated.sgf") << QByteArray("(;RU[freestyle];B[hh])") << false;
        QTest::newRow("offers.sgf") << QByteArray("(;GM[5]5A[gi][ii];B[hh])") << false;
        QTest::newRow("a.lib") << QByteArray::fromHex("7840") << true;
        QTest::newRow("a.pos") << QByteArray("\x01\x70") << true;
        QTest::newRow("a.psq") << QByteArray("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n") << true;
        QTest::newRow("league.psq") << QByteArray("Piskvorky 15x15, 0:0, 0\n8,8,0\na\nb\n-1\n1,Renju\n")
                                    << false;
        QTest::newRow("a.sav") << QByteArray("15\n15\n1\n7 7\n") << true;
        QTest::newRow("positions.txt") << QByteArray("h8h9\n") << true;
        QTest::newRow("openings.txt") << QByteArray("0,0, 1,1\n") << true;
        QTest::newRow("c5.txt") << QByteArray("{[C5];B(H,8)}") << true;
        QTest::newRow("list.txt") << QByteArray("1. h8 i9\n") << true;
        QTest::newRow("playok.txt") << QByteArray("[GameType \"61,15\"]\n1. h8 i9 1-0\n") << false;
        QTest::newRow("gomocalc.txt") << QByteArray("https://gomocalc.com/#/h8i9") << true;
        QTest::newRow("portal.txt") << QByteArray("https://renjuportal.com/board/?mv=77") << false;
        QTest::newRow("a.rif") << QByteArray("<database><game><move>h8</move></game></database>") << false;
    }

    void everyFormatSaysWhetherItStatesTheRule()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, isAssumed);
        const QString name = QTest::currentDataTag();
        const ReadResult read = readRecords(bytes, name, {.variant = {usualRuleOf(name)}});
        QCOMPARE(read.games.size(), 1);
        const GameRecord game = read.games.first();
        QCOMPARE(game.isRuleAssumed, isAssumed);
        QVERIFY(!readRecords(bytes, name, {.isRuleGiven = true}).games.first().isRuleAssumed);

        const QByteArray sgf = writeSgf(game);
        QCOMPARE(sgfGame(sgf).isRuleAssumed, isAssumed);
        QCOMPARE(sgfGame(sgf).variant, game.variant);
        const Rule given =
            readSgf(sgf, {.variant = {Rule::Caro}, .isRuleGiven = true}).games.first().variant.rule;
        QCOMPARE(given, isAssumed ? Rule::Caro : game.variant.rule);
    }

    void offersShowRenju() { QCOMPARE(sgfGame("(;GM[5]SW[NO]5A[gi][ii];B[hh])").variant.rule, Rule::Renju); }

    void aC5RecordIsRenjuHoweverItIsTyped()
    {
        for (const char* text : {"{[C5];B(H,8)}", "｛［C5］；B（H，8）｝"}) {
            const ReadResult read = readRecords(text, "a.txt", {});
            QCOMPARE(read.error, "");
            QCOMPARE(read.games.first().variant.rule, Rule::Renju);
        }
    }

    void aLineStaysAssumedUntilItIsPlayed()
    {
        GameRecord line = sgfGame("(;B[hh])").lineTo(NodeId::Root);
        QVERIFY(line.isRuleAssumed);
        GameInfo().writeTo(line);
        QVERIFY(!line.isRuleAssumed);
    }

    void confirmingIsAnEditThatDraftsAndUndoKeep()
    {
        const QTemporaryDir folder;
        const GameRecord base = sgfGame("(;B[hh])");
        Document document(DocumentData::fromFile(RecordSource::of(putFile(folder, "a.sgf", writeSgf(base)))),
                          folder.path());
        GameModel model;
        Editor editor(model);
        editor.show(document);
        editor.change("rule", [](GameRecord& record) { record.isRuleAssumed = false; });
        QVERIFY(document.isModified());
        QVERIFY(!applyPatch(base, makePatch(base, model.record()))->isRuleAssumed);
        editor.undo();
        QVERIFY(model.record().isRuleAssumed && !document.isModified());

        QJsonObject earlier = makePatch(base, base);
        earlier.remove("ruleAssumed");
        QVERIFY(applyPatch(base, earlier)->isRuleAssumed);
        earlier["rule"] = "renju";
        QVERIFY(!applyPatch(base, earlier)->isRuleAssumed);
    }
};

QTEST_GUILESS_MAIN(AssumedRuleTest)
#include "tst_assumed_rule.moc"
