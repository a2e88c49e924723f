#include "core/document/editor.h"
#include "core/net/joint_study.h"
#include "core/record/formats/sgf.h"
#include "tests/net/ends.h"
#include "tests/net/wiretap.h"
#include "tests/support/positions.h"

#include <QJsonArray>

#include <random>

using namespace wuzi;
using namespace wuzi::net;
using namespace wuzi::test;

namespace wuzi::test {

struct Student : JointStudy {
    explicit Student(End& end)
        : JointStudy(end.network, end.model,
                     [this](const std::shared_ptr<SharedRecord>& lesson) { kept << lesson; })
    {
    }

    /// The line on the board, and its marks.
    QString view() const
    {
        QStringList marks = marksAt(model().record(), model().currentNode()).values();
        marks.sort();
        return isOn() ? (lineText(model().record(), model().currentNode()) + ' ' + marks.join(' ')).trimmed()
                      : "off";
    }
    bool sees(const QString& expected) const
    {
        return soon([&] { return view() == expected; });
    }
    bool play(const char* move) { return tryMove(readMove(move).value()); }
    void back() { goTo(model().record().tree.parent(model().currentNode())); }

    QList<std::shared_ptr<SharedRecord>> kept;
};

Ticket lessonTicket()
{
    Ticket ticket = hostTicket();
    ticket.isLesson = true;
    return ticket;
}

struct Lesson {
    Lesson()
    {
        const GameRecord record =
            readSgf("(;GM[4]SZ[15]RU[renju]AB[hh][ih]AW[aa]PL[W]C[Private];W[gh]TR[jh];B[jh]C[Private])")
                .games.first();
        coach.begin(std::make_shared<SharedRecord>(record), record.tree.firstChild(NodeId::Root));
        QVERIFY(pupil.sees("g8 TR:jh"));
    }

    Wiretap tap;
    Pair pair{lessonTicket(),
              [this](const Ticket& host) {
                  tap.port = host.port;
                  return guestTicket(tap.serverPort());
              },
              quickOptions()};
    Student coach{*pair.host};
    Student pupil{*pair.guest};
};

} // namespace wuzi::test

class JointStudyTest : public QObject {
    Q_OBJECT

private slots:
    void bothSeeAndKeepWhatEitherTriesInTheirGame()
    {
        const Pair pair({.opening = {Protocol::Swap2}});
        Student host(*pair.host);
        Student guest(*pair.guest);
        pair.play({"h8", "h9", "j10"});
        pair.guest->table.decide({OpeningAct::Kind::Stay});
        QVERIFY(pair.agree());
        pair.play({"a1"});
        QVERIFY(!host.isPossible());
        pair.guest->table.resign();
        QVERIFY(pair.agree());

        guest.begin(pair.guest->model.shared(), pair.guest->model.currentNode());
        QVERIFY(host.sees("h8 h9 j10 a1"));
        QVERIFY(host.play("c3") && !host.play("c3"));
        QVERIFY(guest.sees("h8 h9 j10 a1 c3"));
        guest.toggleMark({7, 6});
        QVERIFY(host.sees("h8 h9 j10 a1 c3 TR:hi"));
        host.toggleMark({7, 6});
        host.toggleMark({0, 14});
        QVERIFY(guest.sees("h8 h9 j10 a1 c3 TR:aa"));
        guest.goTo(NodeId::Root);
        QVERIFY(host.sees(""));
        for (const End* end : {pair.host.get(), pair.guest.get()}) {
            QCOMPARE(end->moves(), "h8h9j10a1");
            QCOMPARE(end->model.record().tree.moveCount(), 5);
            QVERIFY(writeSgf(end->model.record()).contains("B[cm]TR[aa]"));
        }

        pair.host->table.askForRematch();
        pair.answer(*pair.host, true);
        QVERIFY(host.sees("off") && guest.sees("off"));
    }

    void undoLeavesWhatTheFriendHasBuiltOnMyMove()
    {
        Lesson lesson;
        Document document(lesson.pupil.model().shared());
        GameModel board;
        Editor editor(board);
        editor.show(document);
        board.goTo(lesson.pupil.model().currentNode());
        editor.play(at("c3"));
        lesson.pupil.goTo(board.currentNode());
        QTRY_VERIFY(!lesson.coach.model().position().board().isVacant(at("c3")));
        QVERIFY(lesson.coach.play("d4"));
        QTRY_VERIFY(!lesson.pupil.model().position().board().isVacant(at("d4")));
        const qsizetype moves = board.record().tree.moveCount();
        editor.undo();
        QCOMPARE(board.record().tree.moveCount(), moves);
    }

    void aLessonBeginsAnywhereAndLeavesTheGameInPlayAlone()
    {
        Lesson lesson;
        QCOMPARE(lesson.pupil.model().position(), lesson.coach.model().position());
        QCOMPARE(lesson.pupil.model().position().variant().rule, Rule::Renju);
        lesson.pupil.goTo(lesson.pupil.model().nextNode());
        QVERIFY(lesson.coach.sees("g8 j8"));
        lesson.pupil.stop();
        QVERIFY(lesson.coach.sees("off"));
        const QByteArray kept = writeSgf(lesson.pupil.kept.value(0)->record());
        QVERIFY(kept.contains("TR[jh]") && !kept.contains("Private"));
        QVERIFY(!lesson.pair.guest->table.isShared() && !lesson.pair.host->table.link().isActive);
    }

    void goingOnWithAGameThatWasPutAsideEndsALesson()
    {
        const Pair pair;
        pair.play({"h8"});
        pair.host->network.putAside();
        pair.host->network.begin(lessonTicket());
        const QTemporaryDir folder;
        End pupil(folder);
        pupil.network.begin(guestTicket(pair.host->port()));
        QVERIFY(soon([&] { return pupil.isConnected(); }));

        QVERIFY(pair.host->network.resume());
        QVERIFY(soon([&] { return pupil.network.state() == NetworkGame::State::Off; }));
        QVERIFY(pair.agree());
        QCOMPARE(pair.host->moves(), "h8");
    }

    void theFirstLineOfABarePositionIsItsMainLineOnAnyBoard()
    {
        Lesson lesson;
        const GameRecord bare = readSgf("(;GM[4]SZ[19]RU[renju]AB[jj]PL[W])").games.first();
        lesson.coach.begin(std::make_shared<SharedRecord>(bare), NodeId::Root);
        QVERIFY(lesson.coach.play("c3") && lesson.coach.play("d4") && lesson.pupil.sees("c3 d4"));
        for (Student* student : {&lesson.coach, &lesson.pupil})
            QTRY_COMPARE(toQString(student->model().record().mainLine()), "c3d4");
    }

    void whatTheFriendBuildsOnIsNoLongerOnlyTried()
    {
        Lesson lesson;
        QVERIFY(lesson.pupil.play("c3") && lesson.coach.sees("g8 c3"));
        lesson.pupil.model().shared()->setTried(lesson.pupil.model().currentNode());
        QVERIFY(lesson.coach.play("d4") && lesson.pupil.sees("g8 c3 d4"));
        QCOMPARE(lesson.pupil.model().shared()->kept().tree.moveCount(), 4);
    }

    void stepsThatCrossEndOnOnePositionAndLoseNoLine()
    {
        Lesson lesson;
        QVERIFY(lesson.coach.play("c3") && lesson.pupil.play("d4"));
        QVERIFY(lesson.pupil.sees("g8 c3"));
        QVERIFY(soon([&] { return lesson.coach.model().record().tree.moveCount() == 4; }));
        QCOMPARE(lesson.coach.view(), "g8 c3");
    }

    void whatWasTriedDuringACutArrivesAfterIt()
    {
        Lesson lesson;
        lesson.tap.cut();
        QVERIFY(lesson.pupil.play("c3"));
        lesson.pupil.back();
        QVERIFY(lesson.pupil.play("d4"));
        QVERIFY(lesson.coach.sees("g8 d4"));
        QCOMPARE(lesson.coach.model().record().tree.moveCount(), 4);
        QCOMPARE(lesson.pupil.kept.size(), 1);
    }

    void fuzzedMessagesLeaveALegalRecord()
    {
        Lesson lesson;
        const QJsonArray values{"",
                                "h8",
                                "h8 h8",
                                "z99 pass",
                                "pass pass pass",
                                "a1 a2 a3",
                                -1,
                                1e99,
                                5,
                                22,
                                "renju",
                                true,
                                QJsonArray{"TR:zz", "LB:aa:\x1b", "C:aa", 7},
                                QJsonArray{"LB:aa:A", "SQ:bb"},
                                QJsonObject()};
        std::mt19937 random(29);
        const auto any = [&] { return values.at(random() % values.size()); };
        for (int round = 0; round < 2000; ++round) {
            const QJsonObject opens{{"rule", "renju"}, {"size", round % 2 == 0 ? any() : 15},
                                    {"black", any()},  {"white", any()},
                                    {"moves", any()},  {"shown", any()}};
            emit lesson.pair.guest->network.studyReceived({{"id", QString::number(round / 20)},
                                                           {"step", round},
                                                           {"opens", opens},
                                                           {"line", any()},
                                                           {"added", any()},
                                                           {"erased", any()}});
            GameRecord record = lesson.pupil.model().record();
            const NodeId node = lesson.pupil.model().currentNode();
            QVERIFY(followLine(record, lineText(record, node)) == node);
            QVERIFY(!writeSgf(record).contains('\x1b') && record.tree.value(node, "C").isEmpty());
        }
        QVERIFY(lesson.pupil.kept.size() > 10);
    }
};

QTEST_GUILESS_MAIN(JointStudyTest)
#include "tst_joint_study.moc"
