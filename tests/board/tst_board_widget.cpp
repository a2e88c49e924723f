#include "tests/support/model_moves.h"
#include "tests/support/records.h"
#include "ui/board/board_widget.h"

#include <QAccessible>

#include <random>
#include <set>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// A board widget joined to a model by nothing but signals.
struct PlayedBoard {
    explicit PlayedBoard(int boardSize = 15, QSize size = {600, 600})
    {
        QObject::connect(&widget, &BoardWidget::pointChosen, &model, &GameModel::play);
        QObject::connect(&model, &GameModel::changed, &widget,
                         [this] { widget.setScene(BoardScene::of(model.record(), model.currentNode())); });
        model.start({{.size = boardSize}});
        widget.resize(size);
        widget.show();
        QVERIFY(QTest::qWaitForWindowActive(&widget));
    }

    /// `offset` is in cells, from the point itself.
    QPoint pixelOf(Point point, double offset = 0) const
    {
        const QRectF cell = widget.cellRect(point);
        return (cell.center() + QPointF(offset, offset) * cell.width()).toPoint();
    }
    void click(Point point, double offset = 0)
    {
        QTest::mouseClick(&widget, Qt::LeftButton, {}, pixelOf(point, offset));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&widget, key, modifiers);
    }
    /// A little off the point, clear of the grid and of the last move's dot.
    int lightnessAt(Point point)
    {
        return widget.grab()
            .toImage()
            .pixelColor(pixelOf(point, 0.2) * widget.devicePixelRatioF())
            .lightness();
    }

    GameModel model;
    BoardWidget widget;
};

} // namespace

class BoardWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void aKeptPictureIsTheSameAsAFreshOne()
    {
        std::mt19937 random(3);
        BoardPainter kept;
        BoardScene scene{.board = Board(7)};
        for (int change = 0; change < 80; ++change) {
            scene.board.set({static_cast<int>(random() % 7), static_cast<int>(random() % 7)},
                            std::array{Stone::None, Stone::Black, Stone::White}[random() % 3]);
            QCOMPARE(kept.picture(211, scene), BoardPainter().picture(211, scene));
        }
    }

    void aStoneThatIsSetUpAwayLosesItsNumberAndItsDot()
    {
        for (const char* sgf : {"(;B[hh];W[aa];AE[aa])", "(;B[hh];W[aa];AB[aa])"}) {
            const GameRecord game = sgfGame(sgf);
            const BoardScene scene = BoardScene::of(game, game.tree.endOfLine(NodeId::Root));
            QVERIFY2((scene.moveNumbers == std::map<Point, int>{{Point{7, 7}, 1}}), sgf);
            QVERIFY2(!scene.lastMove, sgf);
        }
    }

    void keptNumbersAreTheSameAsFreshOnes()
    {
        std::mt19937 random(4);
        const auto anyPoint = [&] {
            return Point{static_cast<int>(random() % 7), static_cast<int>(random() % 7)};
        };
        const BoardStyle style{.showsMoveNumbers = true};
        BoardPainter kept(style);
        BoardScene scene{.board = Board(7)};
        for (int number = 60; number < 140; ++number) {
            const Point point = anyPoint();
            scene.board.set(point, number % 2 == 0 ? Stone::White : Stone::Black);
            scene.moveNumbers[point] = number;
            scene.lastMove = point;
            const BoardMarks marks{{.point = anyPoint(), .shape = BoardMark::Shape::Triangle}};
            QCOMPARE(kept.picture(211, scene, marks), BoardPainter(style).picture(211, scene, marks));
        }
        const QImage numbered = kept.picture(211, scene);
        scene.moveNumbers = {{*scene.lastMove, 139}};
        QVERIFY(kept.picture(211, scene) != numbered);
    }

    void playsAWholeGameByMouse_data()
    {
        QTest::addColumn<int>("boardSize");
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest board") << 5 << QSize(500, 300);
        QTest::newRow("usual, wide") << 15 << QSize(1001, 613);
        QTest::newRow("usual, tall") << 15 << QSize(333, 700);
        QTest::newRow("largest board, smallest widget") << 22 << QSize(280, 280);
    }

    void playsAWholeGameByMouse()
    {
        QFETCH(int, boardSize);
        QFETCH(QSize, size);
        PlayedBoard board(boardSize, size);
        const int last = boardSize - 1;
        for (int step = 0; step < 5; ++step) {
            board.click({last - step, last}, -0.38);
            board.click({step, 0}, 0.38);
        }
        QCOMPARE(board.model.outcome().winner, Stone::Black);
        QCOMPARE(board.model.position().board().stoneCount(), 9);
        QVERIFY(board.lightnessAt({last - 2, last}) < 50);
        QVERIFY(board.lightnessAt({1, 0}) > 195);
    }

    void ignoresClicksBesideTheBoard()
    {
        PlayedBoard board(15, {900, 500});
        QTest::mouseClick(&board.widget, Qt::LeftButton, {}, {100, 250});
        QTest::mouseClick(&board.widget, Qt::RightButton, {}, board.pixelOf(at("h8")));
        QCOMPARE(movesOf(board.model), "");
        board.click(at("o1"), 0.8);
        QCOMPARE(movesOf(board.model), "o1");
    }

    void playsAWholeGameByArrows()
    {
        PlayedBoard board;
        for (int step = 0; step < 5; ++step) {
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Space, Qt::Key_Down, Qt::Key_Right})
                board.press(key);
        }
        QCOMPARE(movesOf(board.model), "h8h9i8i9j8j9k8k9l8");
        QCOMPARE(board.model.outcome().winner, Stone::Black);
    }

    void shiftMovesFasterAndStopsAtTheEdge()
    {
        PlayedBoard board;
        board.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(board.widget.cursorPoint(), at("d8"));
        board.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(board.widget.cursorPoint(), at("a8"));
    }

    void takesTypedPoints_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("played");
        QTest::newRow("plain") << "j9"
                               << "j9";
        QTest::newRow("capitals") << "J12"
                                  << "j12";
        QTest::newRow("full width") << "ｊ９"
                                    << "j9";
        QTest::newRow("second thoughts") << "a1j9"
                                         << "j9";
        QTest::newRow("off the board") << "z99"
                                       << "";
        QTest::newRow("half a point") << "j"
                                      << "";
    }

    void takesTypedPoints()
    {
        QFETCH(QString, typed);
        PlayedBoard board;
        for (const QChar character : typed)
            QTest::sendKeyEvent(QTest::Click, &board.widget, Qt::Key_unknown, QString(character), {});
        QVERIFY(!board.widget.typedText().isEmpty());
        board.press(Qt::Key_Enter);
        QTEST(movesOf(board.model), "played");
        QCOMPARE(board.widget.typedText(), "");
    }

    void escapeAndBackspaceCorrectTyping()
    {
        PlayedBoard board;
        QTest::keyClicks(&board.widget, "a15");
        board.press(Qt::Key_Backspace);
        QCOMPARE(board.widget.typedText(), "a1");
        board.press(Qt::Key_Escape);
        board.press(Qt::Key_Return);
        QCOMPARE(movesOf(board.model), "h8");
    }

    void declinesTheInputMethod()
    {
        PlayedBoard board;
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QCoreApplication::sendEvent(&board.widget, &query);
        QVERIFY(!query.value(Qt::ImEnabled).toBool());
    }

    void canAskForASecondClick()
    {
        PlayedBoard board;
        board.widget.setConfirmsClicks(true);
        board.click(at("a1"));
        board.click(at("j9"));
        QCOMPARE(movesOf(board.model), "");
        board.click(at("j9"));
        QCOMPARE(movesOf(board.model), "j9");
    }

    void showsAGhostUnderThePointer()
    {
        PlayedBoard board;
        board.widget.setGhost(Stone::Black);
        const int bare = board.lightnessAt(at("c3"));
        QTest::mouseMove(board.widget.windowHandle(), board.pixelOf(at("c3")));
        QVERIFY(board.lightnessAt(at("c3")) < bare - 40);
        board.widget.setAcceptsPoints(false);
        QCOMPARE(board.lightnessAt(at("c3")), bare);
    }

    void placesTheStarPoints()
    {
        const auto stars = starPoints(15);
        QCOMPARE(std::set(stars.begin(), stars.end()),
                 (std::set{at("d4"), at("l4"), at("d12"), at("l12"), at("h8")}));
    }

    void isATableForScreenReaders()
    {
        PlayedBoard board;
        playAll(board.model, "h8 j9");
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&board.widget);
        QCOMPARE(accessible->role(), QAccessible::Table);
        QAccessibleTableInterface* table = accessible->tableInterface();
        QCOMPARE(table->rowCount(), 15);
        QCOMPARE(table->cellAt(7, 7)->text(QAccessible::Name), "h8, black, move 1");
        QCOMPARE(table->cellAt(6, 9)->text(QAccessible::Name), "j9, white, move 2");
        QCOMPARE(accessible->child(0)->text(QAccessible::Name), "a15, empty");
        QCOMPARE(accessible->indexOfChild(table->cellAt(6, 9)), 99);
        QVERIFY(table->cellAt(7, 7)->state().focused);

        table->cellAt(14, 0)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(movesOf(board.model), "h8j9a1");
        board.widget.announce("Black a1");
        QCOMPARE(accessible->focusChild()->text(QAccessible::Description), "Black a1");

        board.model.start({{.size = 9}});
        QCOMPARE(accessible->childCount(), 81);
        QCOMPARE(accessible->focusChild()->text(QAccessible::Name), "e5, empty");
    }
};

QTEST_MAIN(BoardWidgetTest)
#include "tst_board_widget.moc"
