#include "core/rules/symmetry.h"
#include "core/study/defences.h"
#include "core/study/hint_wording.h"
#include "core/study/shape_wording.h"
#include "core/study/threats.h"
#include "tests/support/positions.h"

#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void namesWhatAMoveMakes_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* black, const char* white, const char* sentence) {
            QTest::newRow(qPrintable(QString("%1 / %2").arg(black, white))) << black << white << sentence;
        };
        row("g8", "", "Black makes an open two.");
        row("g8", "f8", "Black plays h8.");
        row("g8 h6", "", "Black makes two open twos.");
        row("f8 g8", "e8", "Black makes a closed three.");
        row("f8 g8", "d8 j8", "Black makes a closed three.");
        row("f8 g8", "", "Black makes an open three.");
        row("e8 f8", "", "Black makes an open three.");
        row("f8 g8 h9 h10", "", "Black makes a double-three.");
        row("e8 f8 g8", "d8", "Black makes a four.");
        row("d8 f8 g8", "", "Black makes a four.");
        row("e8 f8 g8", "", "Black makes an open four.");
        row("e8 f8 g8 h9 h10", "d8", "Black makes a four-three.");
        row("e8 f8 g8 h9 h10 h11", "d8 h12", "Black makes a double-four.");
        row("e8 g8 i8 k8", "", "Black makes a double-four.");
        row("d8 e8 f8 g8", "", "Black makes five in a row, and wins!");
        row("e7 f7 g7 h9", "d7", "Black makes a quiet threat.");
        row("", "e8 f8 g8", "Black blocks an open three.");
        row("h9 h10", "e8 f8 g8", "Black blocks an open three, and makes an open three.");
        row("c8", "d8 e8 f8 g8", "Black blocks a four.");
        row("", "f8 g8", "Black blocks an open two.");
        row("", "c3 d3 e3", "Black plays h8, but the threat is still there.");
    }

    void namesWhatAMoveMakes()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QTEST(ShapeWording::move(setUp(black.toStdString(), white.toStdString(), Stone::Black), at("h8")),
              "sentence");
    }

    void aShapeThatTheRuleSpoilsIsNone()
    {
        const auto makes = [](Rule rule, Stone mover, std::string_view black, std::string_view white) {
            return effectOf(setUp(black, white, mover, {rule}), at("h8")).makes;
        };
        QCOMPARE(makes(Rule::Freestyle, Stone::Black, "e8 f8 g8 j8", "d8"), Motif::Four);
        QCOMPARE(makes(Rule::Standard, Stone::Black, "e8 f8 g8 j8", "d8"), std::nullopt);
        QCOMPARE(makes(Rule::Renju, Stone::White, "h9 j9 i10 i8 d4", "e5 f6 g7"), Motif::Trap);
        QCOMPARE(makes(Rule::Freestyle, Stone::White, "h9 j9 i10 i8 d4", "e5 f6 g7"), Motif::Four);
    }

    void shapesTurnWithTheBoard()
    {
        std::mt19937 random(4);
        const auto nearCentre = [&] {
            return Point{4 + static_cast<int>(random() % 7), 4 + static_cast<int>(random() % 7)};
        };
        const auto kinds = [](const LineShapes& shapes) {
            QList<LineShape::Kind> all;
            std::ranges::transform(shapes, std::back_inserter(all), &LineShape::kind);
            return all;
        };
        int named = 0;
        for (const Symmetry symmetry : allSymmetries) {
            Position position;
            Position turned;
            while (position.board().stoneCount() < 24 && !position.outcome().isOver()) {
                const Point point = nearCentre();
                if (position.check(point))
                    continue;
                const Point twin = transformed(point, symmetry, defaultBoardSize);
                const MoveEffect effect = effectOf(position, point);
                QCOMPARE(effectOf(turned, twin).makes, effect.makes);
                QCOMPARE(kinds(effectOf(turned, twin).made), kinds(effect.made));
                named += effect.makes ? 1 : 0;
                position.play(point);
                turned.play(twin);
            }
        }
        QVERIFY(named > 20);
    }

    void aPlanNamesItsWayAndItsFinish()
    {
        const Position position = setUp("f8 g8 h8 i11 j9 k9 l9", "e8 m9 e5 f5 g5 h11 k7", Stone::Black);
        const WinningPlan plan = planOf(position, parseMoves("i9 h9 i8 j8 i10 i12 i7").moves);
        QCOMPARE(plan.way, Motif::FourChain);
        QCOMPARE(plan.finish, Motif::FourThree);
        QCOMPARE(plan.point, at("i8"));
        QCOMPARE(plan.shapes.size(), 2U);
    }

    void aHintGivesTheIdeaAndThenTheStones()
    {
        const Hint hint = findHint(setUp("f8 g8 h8 i9 i10", "e8 g7 h11 e4 f4 g4", Stone::Black));
        QCOMPARE(HintWording::idea(hint), "You can force a win. Look for a four-three.");
        QCOMPARE(HintWording::stones(hint), "Look at the stones on f8, g8, h8, i9 and i10.");
        QCOMPARE(HintWording::move(hint), "Play i8.");
    }

    void hintsGiveConcreteReasons()
    {
        const auto idea = [](std::string_view black, std::string_view white) {
            return findHint(setUp(black, white, Stone::Black)).idea;
        };
        QCOMPARE(idea("d8 e8 f8 g8", "a1 a2 a3 a4"), Hint::Idea::MakeFive);
        QCOMPARE(idea("d8 e8 f8", "a1 a2 a3 a4"), Hint::Idea::BlockFour);
        QCOMPARE(idea("f8 g8 h6 h7", "a1 o1"), Hint::Idea::Win);
        const Position three = setUp("a1 o1", "g8 h8 i8", Stone::Black);
        QCOMPARE(hintFor(three, at("j8"), false).idea, Hint::Idea::BlockThree);
        QVERIFY(effectOf(three, at("j8")).stops(LineShape::Kind::OpenThree));
        QVERIFY(!effectOf(three, at("k8")).stops(LineShape::Kind::OpenThree));
        QVERIFY(effectOf(three, at("h8")).stopped.empty());
    }

    void aHintSaysWhenThereIsNoDefence()
    {
        const Position lost = played("h8g10h9g9h10h11h6h7g8i8i10f7j11k12g7g6j9e8");
        QCOMPARE(HintWording::idea(findHint(lost)),
                 "There is no defence: White has two threes, and you can’t stop both.");
        QCOMPARE(tryDefence(lost, at("f9"), WinBy::Threats, {.nodes = 60'000}).standing,
                 Defence::Standing::Loses);
        const std::array earlier{played("h8g10h9g9h10h11h6h7g8i8i10f7j11k12"),
                                 played("h8g10h9g9h10h11h6h7g8i8i10f7j11k12g7g6")};
        QCOMPARE(lastToBeSaved(earlier), 0U);
    }
};

QTEST_GUILESS_MAIN(ShapesTest)
#include "tst_shapes.moc"
