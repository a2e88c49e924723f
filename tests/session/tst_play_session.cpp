#include "core/document/document.h"
#include "core/session/play_session.h"
#include "tests/net/ends.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/records.h"
#include "tests/support/scripted_player.h"

using namespace wuzi;
using namespace wuzi::test;

/// One running copy of the program.
struct Copy {
    explicit Copy(const QTemporaryDir& folder)
        : settings(folder.filePath("settings.ini"), QSettings::IniFormat), workspace(settings, folder.path())
    {
    }

    void play(const QString& moves)
    {
        playAll(model, moves);
        session.finishWriting();
    }
    GameId id() const { return model.shared()->id(); }
    QString path() { return workspace.library().pathOf(id()); }

    QSettings settings;
    Workspace workspace;
    PlaySession session{workspace, scriptedPlayers};
    GameModel& model = session.model();
    QSignalSpy notices{&session, &PlaySession::notice};
    bool isResumed = session.resume();
};

namespace {

QStringList filedGames(const QTemporaryDir& folder)
{
    QStringList lines;
    for (const QFileInfo& file : QDir(folder.filePath("games")).entryInfoList({"*.sgf"}))
        lines << toQString(sgfGame(bytesOf(file.filePath())).mainLine());
    lines.sort();
    return lines;
}

} // namespace

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void resumesWithUndoneMovesAndPlayers()
    {
        const QTemporaryDir folder;
        const GameSetup setup{{Rule::Caro5, 19}, {}, PlayerChoice::computer(4)};
        {
            Copy first(folder);
            QVERIFY(!first.isResumed);
            first.session.start({setup});
        }
        {
            Copy second(folder);
            second.play("h8 j9 s19");
            second.model.undo();
        }
        Copy third(folder);
        QCOMPARE(movesOf(third.model), "h8j9");
        QVERIFY(!third.model.isLookingBack());
        QCOMPARE(filedGames(folder), QStringList{"h8j9"});
        QCOMPARE(third.session.table().setup(), setup);
        third.model.redo();
        QCOMPARE(movesOf(third.model), "h8j9s19");
    }

    void resumesAResignedGameAsOver()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.play("h8 j9");
            first.model.undo();
            first.model.resign(Stone::White);
        }
        QCOMPARE(Copy(folder).model.outcome(), (Outcome{Ending::Resignation, Stone::Black}));
        QCOMPARE(filedGames(folder), QStringList{"h8"});
    }

    void filesEachGameOnceFromItsFirstMove()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        copy.session.start({});
        copy.play("h8 j9");
        const GameId left = copy.id();
        copy.session.start({});
        copy.session.start({});
        copy.play("a1");
        QCOMPARE(copy.session.continueGame(left), "");
        copy.play("c3");
        QCOMPARE(filedGames(folder), (QStringList{"a1", "h8j9c3"}));
    }

    void twoCopiesKeepTheirOwnGames()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.play("h8");
            Copy second(folder);
            QVERIFY(!second.isResumed);
            QCOMPARE(second.session.continueGame(first.id()), "That game is open in another window.");
            second.play("a1 b2");
            first.play("j9");
        }
        const Copy one(folder);
        const Copy other(folder);
        QCOMPARE((QSet{movesOf(one.model), movesOf(other.model)}), (QSet<QString>{"h8j9", "a1b2"}));
    }

    void setsADamagedGameAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("resumed");
        QTest::newRow("empty") << QByteArray() << "";
        QTest::newRow("zeros") << QByteArray(100, '\0') << "";
        QTest::newRow("cut off") << QByteArray("(;GM[4]SZ[15];B[hh];W[jg];B[a") << "h8j9";
    }

    void setsADamagedGameAside()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        QString path;
        {
            Copy first(folder);
            first.play("h8");
            path = first.path();
        }
        putFile(folder, path, bytes);
        Copy copy(folder);
        QTEST(movesOf(copy.model), "resumed");
        QCOMPARE(copy.notices.size(), 1);
        QCOMPARE(bytesOf(QDir(folder.filePath("games")).entryInfoList({"*.damaged-*"}).value(0).filePath()),
                 bytes);

        const QTemporaryDir earlier;
        QDir(earlier.path()).mkdir("autosave");
        putFile(earlier, "autosave/game-1.sgf", bytes);
        const Copy upgraded(earlier);
        QTEST(movesOf(upgraded.model), "resumed");
        QCOMPARE(upgraded.workspace.notices().size(), 1);
        QCOMPARE(QDir(earlier.filePath("autosave")).entryList({"*.damaged-*"}).size(), 1);
    }

    void leavesAGameThatCannotBeReadWhereItIs()
    {
        const QTemporaryDir folder;
        QString path;
        {
            Copy first(folder);
            first.play("h8");
            path = first.path();
        }
        // Taking the permission away would not stop an administrator.
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        const Copy copy(folder);
        QVERIFY(!copy.isResumed);
        QVERIFY(QFileInfo(path).isDir());
        QVERIFY(copy.notices.value(0).value(0).toString().contains("cannot be read"));
    }

    void gamesThatCannotBeWrittenWaitUntilTheyCan()
    {
        const QTemporaryDir folder;
        // Unlike missing permissions, a file in the folder's place stops root too.
        putFile(folder, "games", "in the way");
        Copy copy(folder);
        copy.play("h8 j9");
        copy.session.start({});
        copy.play("a1");
        QVERIFY(copy.session.failure().startsWith("Your game cannot be saved"));
        QFile::remove(folder.filePath("games"));
        QTRY_COMPARE(copy.session.failure(), "");
        QCOMPARE(filedGames(folder), (QStringList{"a1", "h8j9"}));
    }

    void aGameIsNotWrittenAgainUnlessItChanged()
    {
        const QTemporaryDir folder;
        QString path;
        {
            Copy first(folder);
            first.play(blackWins);
            path = first.path();
        }
        const QByteArray commented = bytesOf(path).replace(";B[hh]", " ;B[hh] C[mine]");
        putFile(folder, path, commented);
        Copy(folder).session.finishWriting();
        QCOMPARE(bytesOf(path), commented);
        QFile::remove(path);
        QVERIFY(!Copy(folder).isResumed);
        QCOMPARE(filedGames(folder), QStringList());
    }

    void anotherProgramsChangeIsKeptBesideTheGame()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        copy.play("h8");
        putFile(folder, copy.path(), "(;B[aa])");
        copy.play("j9");
        QCOMPARE(filedGames(folder), (QStringList{"a15", "h8j9"}));
        QCOMPARE(copy.notices.size(), 1);
    }

    void aGameKeepsItsSavedNameUntilTheNextOne()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sunday.sgf");
        {
            Copy first(folder);
            first.session.start({{.clock = *TimeControl::parse("5m")}});
            first.play("h8 j9 a1");
            first.session.table().clock().setPaused(true);
            Document document(first.model.shared());
            document.save({path});
            document.finishWriting();
            QCOMPARE(bytesOf(path), writeSgf(first.model.record()));
            QVERIFY(bytesOf(path).contains("BL["));
            first.session.setSavedCopy(document.savedCopy());
        }
        Copy next(folder);
        const Document document(next.model.shared(), next.session.savedCopy());
        QCOMPARE(document.source().path, path);
        QVERIFY(!document.isModified());
        next.session.playAgain();
        QVERIFY(next.session.savedCopy().isEmpty());
    }

    void eachPersonHasTheirOwnGameInPlay()
    {
        const QTemporaryDir folder;
        Copy copy(folder);
        People& people = copy.session.people();
        copy.session.start({{.white = PlayerChoice::computer(3)}});
        copy.play("h8 j9");
        people.select(people.enrol("Mei"));
        QCOMPARE(movesOf(copy.model), "");
        QCOMPARE(people.lastLevel(), 2);
        copy.session.start({{.white = PlayerChoice::computer(1)}});
        copy.play(blackWins);
        QCOMPARE(people.beatenLevels(), QSet{1});
        people.select(People::firstId);
        QCOMPARE(movesOf(copy.model), "h8j9");
        QVERIFY(people.beatenLevels().isEmpty() && !copy.model.outcome().isOver());
        QCOMPARE(people.lastLevel(), 3);
    }

    void onlyWhatAPersonSetsUpIsOfferedAgain()
    {
        const QTemporaryDir folder;
        const GamePlan own{{.white = PlayerChoice::computer(3)}};
        const GamePlan odd{
            {{Rule::Renju}, PlayerChoice::computer(5), {}, {}, TimeControl::parse("1m").value()}};
        {
            Copy first(folder);
            PlaySession& session = first.session;
            session.start(odd);
            first.play("h8 j9 a1");
            const GameId older = first.id();
            session.start(own);
            const std::vector<std::function<void()>> otherGames{
                [&] { session.continueGame(older); },
                [&] { first.model.startAtEnd(GameInfo{odd}.newRecord()); },
                [&] { session.startFrom(GameInfo{odd}.newRecord(), odd); },
                [&] { session.start(odd, PlaySession::Origin::Given); }};
            for (const auto& startOther : otherGames) {
                startOther();
                QCOMPARE(session.offeredPlan().setup, own.setup);
                session.playAgain();
                QCOMPARE(session.table().setup(), odd.setup);
                QCOMPARE(session.offeredPlan().setup, own.setup);
            }
        }
        Copy next(folder);
        QCOMPARE(next.session.offeredPlan().setup, own.setup);
        People& people = next.session.people();
        people.select(people.enrol("Mei"));
        next.session.start(odd);
        next.play("h8 j9");
        QCOMPARE(next.session.offeredPlan().setup, odd.setup);
        people.select(People::firstId);
        QCOMPARE(next.session.offeredPlan().setup, own.setup);
    }

    void aPersonWhoIsBroughtBackHasTheirGameAlone_data()
    {
        QTest::addColumn<bool>("isAgainstComputer");
        QTest::addColumn<bool>("isHeirLooking");
        QTest::newRow("computer") << true << true;
        QTest::newRow("two players") << false << true;
        QTest::newRow("computer, heir away") << true << false;
        QTest::newRow("two players, heir away") << false << false;
    }
    void aPersonWhoIsBroughtBackHasTheirGameAlone()
    {
        QFETCH(bool, isAgainstComputer);
        QFETCH(bool, isHeirLooking);
        const QTemporaryDir folder;
        Copy copy(folder);
        People& people = copy.session.people();
        const QString bo = people.enrol("Bo");
        people.select(bo);
        copy.session.start({{.white = isAgainstComputer ? PlayerChoice::computer(3) : PlayerChoice()}});
        copy.play("h8 j9");
        const GameId game = copy.id();
        people.remove(bo);
        QCOMPARE(copy.session.continueGame(game), "");
        if (!isHeirLooking)
            people.select(people.enrol("Cy"));
        QVERIFY(people.bringBack(bo));
        QCOMPARE(movesOf(copy.model), "");
        QCOMPARE(copy.notices.size(), isHeirLooking ? 1 : 0);
        people.select(bo);
        QCOMPARE(movesOf(copy.model), "h8j9");
        people.select(People::firstId);
        QCOMPARE(movesOf(copy.model), "");
    }

    void aGameSetUpForTwoOthersStaysInPlay()
    {
        const QTemporaryDir folder;
        {
            Copy copy(folder);
            People& people = copy.session.people();
            people.rename(People::firstId, "Ann");
            people.enrol("Bo");
            people.enrol("Cy");
            copy.session.start({.blackName = "Bo", .whiteName = "Cy"});
            copy.play("h8 j9");
            people.enrol("Di");
        }
        QCOMPARE(movesOf(Copy(folder).model), "h8j9");
    }

    void eachWindowKeepsItsPerson()
    {
        const QTemporaryDir folder;
        Copy first(folder);
        Copy second(folder);
        const QString mei = second.session.people().enrol("Mei");
        second.session.people().select(mei);
        first.session.people().enrol("Bo");
        QCOMPARE(first.session.people().currentId(), People::firstId);
        QCOMPARE(People::fileOf(first.session.people().currentId(), "puzzles.json"), "puzzles.json");
        first.session.people().remove(mei);
        QCOMPARE(second.session.people().currentId(), mei);
        QVERIFY(!second.session.people().idNamed("Bo").isEmpty());
    }

    void aRematchCarriesTheScoreAndAnyOtherGameDoesNot()
    {
        const QTemporaryDir folder;
        {
            Copy first(folder);
            first.play(blackWins);
            first.session.playAgain();
        }
        Copy next(folder);
        const Table& table = next.session.table();
        QCOMPARE(table.nameOf(Stone::White), "Player 1");
        next.play(whiteWins);
        QCOMPARE(std::pair(table.wins(Stone::Black), table.wins(Stone::White)), std::pair(0, 2));
        QCOMPARE(next.model.record().playerName(Stone::White), "");
        next.session.start({});
        QCOMPARE(table.wins(Stone::Black) + table.wins(Stone::White), 0);
    }

    void aNetworkGameOutlastsAChangeOfTimeZone()
    {
        const QTemporaryDir friendsFolder;
        const QTemporaryDir folder;
        End host(friendsFolder);
        host.network.begin(hostTicket());
        const auto moveTo = [](const char* zone) {
            qputenv("TZ", zone);
            tzset();
        };
        moveTo("CST-8");
        {
            Copy guest(folder);
            guest.session.takeSeat(guestTicket(host.port()));
            QVERIFY(soon([&] { return host.isConnected() && guest.session.table().link().isUp; }));
            host.play("h8");
            QTRY_COMPARE(movesOf(guest.model), "h8");
        }
        moveTo("UTC0");
        Copy guest(folder);
        guest.session.takeSeat({});
        QVERIFY(soon([&] { return guest.session.table().link().isUp; }));
        guest.session.table().enter(at("j9"));
        QTRY_COMPARE(host.moves(), "h8j9");
        guest.session.finishWriting();
        QCOMPARE(filedGames(folder), QStringList{"h8j9"});
    }

    void aLessonOutlastsAChangeOfPerson()
    {
        const QTemporaryDir friendsFolder;
        const QTemporaryDir folder;
        End host(friendsFolder);
        host.network.begin(hostTicket());
        {
            Copy guest(folder);
            guest.session.takeSeat(guestTicket(host.port()));
            QVERIFY(soon([&] { return host.isConnected() && guest.session.table().link().isUp; }));
            host.play("h8");
            QTRY_COMPARE(movesOf(guest.model), "h8");
        }
        Copy copy(folder);
        const GameId withFriend = copy.id();
        People& people = copy.session.people();
        people.select(people.enrol("Mei"));
        net::Ticket lesson = hostTicket();
        lesson.isLesson = true;
        net::NetworkGame& network = copy.session.network();
        network.begin(lesson);
        people.select(People::firstId);
        QVERIFY(network.ticket().isLesson && network.state() == net::NetworkGame::State::AwaitingGuest);
        QVERIFY(!copy.session.table().isShared());
        QVERIFY(network.gamesWithSeat().contains(withFriend));
    }

    void aWinThatAnOldVersionTookBackStaysTakenBack()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("autosave");
        putFile(folder, "autosave/game-1.sgf",
                "(;B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad]WZC[1];B[lh])");
        Copy copy(folder);
        QVERIFY(!copy.model.record().finalOutcome().isOver() && !copy.model.isLookingBack());
        copy.model.redo();
        QCOMPARE(copy.model.record().result().winner, Stone::Black);
    }

    /// Version 0.2 kept a game's latest moves in its autosave, and its notes in the filed copy.
    void anOldAutosaveJoinsItsFiledCopy()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("autosave");
        QDir(folder.path()).mkdir("games");
        const QByteArray root = "(;WZT[2026-01-02T03:04:05.006]WZB[human]WZW[human]";
        putFile(folder, "games/a.sgf", root + ";B[hh];W[jg]C[mine](;)(;B[aa])(;B[bb];W[cc]))");
        putFile(folder, "autosave/game-1.sgf", root + "WZFILED[a.sgf][0];B[hh];W[jg];B[bb]WZC[1])");
        QCOMPARE(movesOf(Copy(folder).model), "h8j9b14");
        QVERIFY(sgfBody(sgfGame(bytesOf(folder.filePath("games/a.sgf"))))
                    .endsWith(";B[hh];W[jg]C[mine](;B[bb](;)(;W[cc]))(;B[aa])"));
        QCOMPARE(filedGames(folder).size(), 1);
        QVERIFY(!QFile::exists(folder.filePath("autosave/game-1.sgf")));
    }
};

QTEST_GUILESS_MAIN(PlaySessionTest)
#include "tst_play_session.moc"
