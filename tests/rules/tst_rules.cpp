#include "core/rules/board_key.h"
#include "core/rules/symmetry.h"
#include "tests/support/positions.h"

#include <QFile>
#include <QTest>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr Variant renju{Rule::Renju};

QString names(const std::vector<Point>& points)
{
    QStringList all;
    for (const Point point : points)
        all << QString::fromStdString(toString(point));
    return all.join(u' ');
}

std::vector<Point> foulPoints(const Position& position)
{
    std::vector<Point> points;
    for (const Foul& foul : position.fouls())
        points.push_back(foul.point);
    return points;
}

/// Random legal moves, crowded into the middle so that shapes arise.
std::vector<Move> crowdedGame(Variant variant, std::mt19937& random)
{
    std::vector<Move> moves;
    Position position(variant);
    for (int attempt = 0; attempt < 70; ++attempt) {
        const Point point{static_cast<int>(random() % 8) + 2, static_cast<int>(random() % 8) + 3};
        if (!position.check(point)) {
            position.play(point);
            moves.emplace_back(point);
        }
    }
    return moves;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void endings_data()
    {
        // The mover plays h8. A verdict is one letter for each rule: the mover Wins, Loses, or play goes on.
        QTest::addColumn<QByteArray>("own");
        QTest::addColumn<QByteArray>("enemy");
        QTest::addColumn<QByteArray>("asBlack");
        QTest::addColumn<QByteArray>("asWhite");
        const auto row = [](const char* name, const QByteArray& own, const QByteArray& enemy,
                            const QByteArray& black, const QByteArray& white) {
            QTest::newRow(name) << own << enemy << black << white;
        };
        row("four", "e8f8g8", "", "-----", "-----");
        row("row", "d8e8f8g8", "", "WWWWW", "WWWWW");
        row("column", "h6h7h9h10", "", "WWWWW", "WWWWW");
        row("diagonal", "i9j10k11l12", "", "WWWWW", "WWWWW");
        row("antidiagonal", "g9i7j6k5", "", "WWWWW", "WWWWW");
        row("six", "e8f8g8i8j8", "", "W-LW-", "W-WW-");
        row("nine", "d8e8f8g8i8j8k8l8", "", "W-LW-", "W-WW-");
        row("five and six", "e8f8g8i8h5h6h7h9h10", "", "WWWWW", "WWWWW");
        row("five, one end blocked", "d8e8f8g8", "c8", "WWWWW", "WWWWW");
        row("five, both ends blocked", "d8e8f8g8", "c8i8", "WWW--", "WWW--");
        row("five, blocked from afar", "d8e8f8g8", "c8j8", "WWWWW", "WWWWW");
        row("six, both ends blocked", "e8f8g8i8j8", "d8k8", "W-LW-", "W-WW-");
        row("double-three", "g8i8h7h9", "", "--L--", "-----");
        row("double-four", "e8g8i8k8", "", "--L--", "-----");
    }

    void endings()
    {
        QFETCH(QByteArray, own);
        QFETCH(QByteArray, enemy);
        QFETCH(QByteArray, asBlack);
        QFETCH(QByteArray, asWhite);
        for (const Stone mover : {Stone::Black, Stone::White}) {
            const bool isBlack = mover == Stone::Black;
            QByteArray verdicts;
            for (const Rule rule : allRules) {
                Position position =
                    setUp((isBlack ? own : enemy).data(), (isBlack ? enemy : own).data(), mover, {rule});
                position.play(at("h8"));
                const Outcome& outcome = position.outcome();
                verdicts += outcome.isOver() ? (outcome.winner == mover ? 'W' : 'L') : '-';
            }
            QCOMPARE(verdicts, isBlack ? asBlack : asWhite);
        }
    }

    void edgeDoesNotBlockInCaro()
    {
        for (const Rule rule : {Rule::Caro, Rule::Caro5})
            QCOMPARE(names(played("a1f1b1a9c1b9d1c9e1", {rule}).outcome().line), "a1 b1 c1 d1 e1");
    }

    void refusals()
    {
        const Position position = played("h8");
        QCOMPARE(position.check(at("h8")), Refusal::Occupied);
        QCOMPARE(position.check(at("p1")), Refusal::OffBoard);
        QCOMPARE(position.check(at("a0")), Refusal::OffBoard);
        QCOMPARE(position.check(Move::pass()), Refusal::NoPassInRule);
        QCOMPARE(position.check(at("o15")), std::nullopt);
        QCOMPARE(played("a1a2b1b2c1c2d1d2e1").check(at("e2")), Refusal::GameOver);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, Board(23));
    }

    void twoPassesDraw()
    {
        QCOMPARE(played("h8i9", renju).check(Move::pass()), Refusal::PassTooEarly);
        QCOMPARE(played("h8i9j9", renju).check(Move::pass()), std::nullopt);
        QVERIFY(!played("h8i9j9 pass a1 pass", renju).outcome().isOver());
        QCOMPARE(played("h8i9j9 pass pass", renju).outcome(), Outcome{Ending::Passes});
    }

    void fullBoardDrawsUnlessTheLastStoneWins()
    {
        const Variant small{.size = 5};
        QCOMPARE(played("a1c1b1d1e1 a2c2b2d2e2 a3c3b3d3e3 a4c4b4d4e4 a5c5b5d5e5", small).outcome(),
                 Outcome{Ending::FullBoard});
        QCOMPARE(played("a1c1b1d1 c2e1d2a2 a3b2b3e2 c4c3d4d3 a5e3b5a4 c5b4d5e4 e5", small).outcome().winner,
                 Stone::Black);
    }

    void recordsMayBreakTheRules()
    {
        const Position repeated = played("h8h8");
        QCOMPARE(repeated.board().at(at("h8")), Stone::Black);
        QCOMPARE(repeated.toMove(), Stone::Black);
        QVERIFY(!played("g8a1i8a3h7a5h9a7h8 a9", renju).outcome().isOver());
        QCOMPARE(played("a1a2b1b2c1c2d1d2e1 e2").outcome().winner, Stone::Black);
    }

    void setUpFiveDecides()
    {
        Position position = setUp("", "a1b2c3d4e5", Stone::Black);
        QCOMPARE(position.outcome().winner, Stone::White);
        position.setStone(at("c3"), Stone::None);
        QVERIFY(!position.outcome().isOver());
    }

    void fouls_data()
    {
        QTest::addColumn<QByteArray>("black");
        QTest::addColumn<QByteArray>("white");
        QTest::addColumn<QString>("shapes");
        const auto row = [](const char* name, const QByteArray& black, const QByteArray& white,
                            const QString& shapes) { QTest::newRow(name) << black << white << shapes; };
        row("double-three", "g8i8h7h9", "", "g8 h8 i8|h7 h8 h9");
        row("split threes", "f8i8h6h9", "", "f8 h8 i8|h6 h8 h9");
        row("no room", "g8i8h7h9", "e8k8", "");
        row("grows into six", "g8i8h7h9d8l8", "", "");
        row("false by double-four", "f8i8h7h9g5g6g7", "", "");
        row("false by double-three", "f8i8h7h9f7f9", "", "");
        row("false by five", "f8i8h7h9g4g5g6g7", "", "");
        row("X.XXX.X", "e8g8i8k8", "", "e8 g8 h8 i8|g8 h8 i8 k8");
        row("XX.XX.XX", "d8e8g8j8k8", "", "d8 e8 g8 h8|g8 h8 j8 k8");
        row("XXX.X.XXX", "d8e8f8j8k8l8", "", "d8 e8 f8 h8|h8 j8 k8 l8");
        row("overline", "e8f8g8i8j8", "", "e8 f8 g8 h8 i8 j8");
        row("straight four", "e8f8g8", "", "");
        row("four-three", "e8f8g8h7h9", "d8", "");
        row("four-three-three", "e8f8g8h7h9g7i9", "d8", "h7 h8 h9|g7 h8 i9");
    }

    void fouls()
    {
        QFETCH(QByteArray, black);
        QFETCH(QByteArray, white);
        QStringList found;
        if (const auto foul = setUp(black.data(), white.data(), Stone::Black, renju).foulAt(at("h8"))) {
            for (const auto& shape : foul->shapes)
                found << names(shape);
        }
        QTEST(found.join(u'|'), "shapes");
    }

    void foulsAgreeWithOutsideData()
    {
        QFile file(WUZI_SHARED_DIR "/positions/renju-forbidden.tsv");
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            QSKIP("No outside test data");
        file.readLine();
        int rows = 0;
        for (; !file.atEnd(); ++rows) {
            const QByteArrayList fields = file.readLine().split('\t');
            QCOMPARE(names(foulPoints(played(fields[0].data(), renju))), QString(fields[1]));
        }
        QCOMPARE(rows, 2000);
    }

    void verdictsAreSymmetric()
    {
        std::mt19937 random(1);
        size_t foulsSeen = 0;
        for (int game = 0; game < 200; ++game) {
            const Variant variant{allRules[game % allRules.size()]};
            const std::vector<Move> moves = crowdedGame(variant, random);
            const Position original = played(toString(moves), variant);
            foulsSeen += original.fouls().size();
            for (const Symmetry symmetry : allSymmetries) {
                Position image(variant);
                for (const Move move : moves)
                    image.play(transformed(move, symmetry, variant.size));
                std::vector<Point> fouls = foulPoints(image);
                for (Point& point : fouls)
                    point = transformed(point, inverse(symmetry), variant.size);
                std::ranges::sort(fouls);
                QCOMPARE(fouls, foulPoints(original));
                QCOMPARE(image.outcome().winner, original.outcome().winner);
            }
        }
        QVERIFY(foulsSeen > 0);
    }

    void notation()
    {
        QCOMPARE(at("j9"), (Point{9, 8}));
        QCOMPARE(toString(parseMoves("H8, I9\r\nPASS p10pass").moves), "h8i9passp10pass");
        QCOMPARE(parseMoves("h8 i j9").unread, "i j9");
        QCOMPARE(parseMoves("h99999999999").unread, "h99999999999");
        QVERIFY(!parseMove("h8i9"));
        QVERIFY(!parseMove(""));
    }

    void aBoardHasOneKeyInEveryOrientation()
    {
        const auto boardOf = [](Symmetry symmetry, const char* white) {
            Board board(defaultBoardSize);
            board.set(transformed(at("h9"), symmetry, defaultBoardSize), Stone::Black);
            board.set(transformed(at(white), symmetry, defaultBoardSize), Stone::White);
            return board;
        };
        const BoardKey key(boardOf(Symmetry::Identity, "j10"));
        QVERIFY(key.value() != BoardKey(boardOf(Symmetry::Identity, "j11")).value());
        for (const Symmetry symmetry : allSymmetries) {
            const BoardKey turned(boardOf(symmetry, "j10"));
            QCOMPARE(turned.value(), key.value());
            QCOMPARE(transformed(transformed(at("j10"), symmetry, defaultBoardSize), turned.symmetry(),
                                 defaultBoardSize),
                     transformed(at("j10"), key.symmetry(), defaultBoardSize));
        }
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "tst_rules.moc"
