#include "core/net/network_wording.h"
#include "tests/net/ends.h"
#include "tests/support/cli_run.h"
#include "tests/support/window_fixture.h"
#include "ui/games/games_place.h"
#include "ui/play/widgets/host_dialog.h"
#include "ui/play/widgets/join_dialog.h"

#include "tests/net/program.h"
#include "tests/support/files.h"
#include "ui/play/widgets/chat_panel.h"
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QNetworkDatagram>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace wuzi;
using namespace wuzi::test;

namespace {

void joinAfterFirstMove(WindowFixture& app, End& host)
{
    app.session.takeSeat(guestTicket(host.port()));
    QVERIFY(soon([&] { return app.table.link().isUp; }));
    host.play("h8");
    QVERIFY(soon([&] { return app.moves() == "h8"; }));
}

bool gamesOffers(WindowFixture& app, const QString& action)
{
    app.shell().run(Command::GoToGames);
    const GameRows& rows = app.window.findChild<GamesPlace*>()->rows();
    const bool isOffered = soon([&] { return rows.rowCount({}) == 1 && rows.rowAt(0).action == action; });
    app.shell().run(Command::GoToPlay);
    return isOffered;
}

QString placeAt(quint16 port)
{
    return guestTicket(port).place();
}

} // namespace

class NetworkProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void twoProgramsSurviveKillsAtEveryMove()
    {
        const quint16 port = freePort<QTcpSocket>();
        Program host({"--host", QString::number(port), "--listen", loopback, "--code", testCode});
        QVERIFY(host.prints("Code: 4242"));
        Program guest({"--join", placeAt(port), "--code", testCode});
        const QStringList moves{"h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"};
        for (int index = 0; index < moves.size(); ++index) {
            Program& mover = index % 2 == 0 ? host : guest;
            Program& waiter = index % 2 == 0 ? guest : host;
            mover.type(moves[index]);
            QVERIFY(waiter.prints(moves[index] + '.'));
            if (index + 1 == moves.size())
                break;
            Program& killed = index % 4 < 2 ? mover : waiter;
            killed.restart();
            QVERIFY(killed.prints("Connected to"));
        }
        for (Program* program : {&host, &guest}) {
            QVERIFY(program->prints("Black wins") && program->endsWell());
            QCOMPARE(program->keptGame(), moves.join(""));
        }
    }

    void theWindowPlaysTheTerminal()
    {
        const QTemporaryDir folder;
        WindowFixture app(folder);
        const quint16 port = freePort<QTcpSocket>();
        app.session.takeSeat(hostTicket({}, port));
        const QLabel& status = *app.window.findChild<QLabel*>("networkStatus");
        QCOMPARE(app.window.findChild<QLabel*>("networkCode")->text(), testCode);
        QVERIFY(app.window.findChild<QLabel*>("networkAddress")->text().contains(placeAt(port)));
        app.action("Copy the invitation")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "Address: " + placeAt(port) + "\nCode: " + testCode);

        Program guest({"--join", QGuiApplication::clipboard()->text(), "--name", "<b>A\x1b[2J"});
        QVERIFY(soon([&] { return app.table.link().isUp; }));
        for (const char* help : {"Hint", "Analyse", "Find a forced win", "Review the game"})
            QVERIFY2(!app.action(help)->isEnabled(), help);
        app.type("h8");
        guest.type("h9");
        guest.type("say <i>你好</i>");
        QVERIFY(soon([&] { return app.messages().remark() == "<b>A\uFFFD[2J: <i>你好</i>"; }));
        app.press("Ctrl+Return");
        app.type("Hello");
        QVERIFY(guest.prints("Host: Hello"));
        app.press("Esc");
        QVERIFY(app.board().hasFocus());

        guest.type("undo");
        QVERIFY(soon([&] { return status.text().contains("take back"); }));
        app.press("Alt+Y");
        QCOMPARE(app.moves(), "h8");
        app.action("Offer a draw")->trigger();
        QVERIFY(guest.prints("Host offers a draw."));
        guest.type("yes");
        QVERIFY(guest.endsWell());
        QCOMPARE(app.model.outcome().ending, Ending::Agreement);
        QVERIFY(app.action("Review the game")->isEnabled());
    }

    void theWindowTakesItsSeatAgain()
    {
        const QTemporaryDir hostFolder;
        End host(hostFolder);
        host.network.begin(hostTicket());
        const QTemporaryDir folder;
        for (const bool isFirst : {true, false}) {
            WindowFixture app(folder);
            app.session.takeSeat(isFirst ? std::optional(guestTicket(host.port())) : std::nullopt);
            QVERIFY(soon([&] { return app.table.link().isUp; }));
            host.play(isFirst ? "h8" : "g8");
            QVERIFY(soon([&] { return !app.table.isThinking(); }));
            app.type(isFirst ? "a1" : "a2");
            QVERIFY(soon([&] { return !host.table.isThinking(); }));
        }
        QCOMPARE(host.moves(), "h8a1g8a2");
    }

    void theWindowAsksBeforeItLeavesAGame()
    {
        const QTemporaryDir hostFolder;
        End host(hostFolder);
        host.network.begin(hostTicket({.clock = {std::chrono::hours(1)}}));
        const QTemporaryDir folder;
        WindowFixture app(folder);
        joinAfterFirstMove(app, host);
        for (const char* command : {"New game", "Invite a friend", "Leave the network game"}) {
            app.messages().closeNotice();
            app.action(command)->trigger();
            QVERIFY(app.messages().notice().contains("ends for both of you") && app.table.link().isUp);
        }
        app.press("Alt+A");
        QVERIFY(soon([&] { return !host.table.link().isActive; }));
    }

    void nobodyIsPromisedThatAnAbsentFriendHearsOfLeaving()
    {
        const QTemporaryDir hostFolder;
        End host(hostFolder);
        host.network.begin(hostTicket());
        const QTemporaryDir folder;
        WindowFixture app(folder);
        joinAfterFirstMove(app, host);
        app.action("Leave the network game")->trigger();
        host.network.putAside();
        QVERIFY(soon([&] { return !app.table.link().isUp; }));
        app.press("Alt+A");
        QVERIFY(soon([&] { return app.messages().notice().contains("will not be told"); }));
        QVERIFY(app.table.link().isActive);
        app.press("Alt+A");
        QVERIFY(soon([&] { return !app.table.link().isActive; }));
        QVERIFY(host.network.resume());
        QVERIFY(net::NetworkWording::status(host.network).contains("unless they have left it for good"));
    }

    void aPointTypedAtTheChatIsAMessage()
    {
        const QTemporaryDir hostFolder;
        End host(hostFolder);
        const QSignalSpy chat(&host.network, &net::NetworkGame::chatted);
        host.network.begin(hostTicket());
        const QTemporaryDir folder;
        WindowFixture app(folder);
        joinAfterFirstMove(app, host);
        auto* tabs = app.place().side().findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tabs->count() - 1).center());
        QCoreApplication::processEvents();
        app.type("h9 h10");
        app.window.findChild<ChatPanel*>()->findChild<QPlainTextEdit*>()->setFocus();
        QTest::keyClick(app.window.focusWidget(), 'h');
        app.type("11");
        QVERIFY(soon([&] { return chat.size() == 3; }));
        QCOMPARE(chat.last().first(), "Guest: h11");
        QCOMPARE(app.moves(), "h8");
    }

    void aGameWithoutAClockIsPutAsideAndContinued()
    {
        const QTemporaryDir hostFolder;
        End host(hostFolder);
        host.network.begin(hostTicket());
        const QTemporaryDir folder;
        GameId id;
        {
            WindowFixture app(folder);
            joinAfterFirstMove(app, host);
            id = app.model.shared()->id();
            app.action("Go on later")->trigger();
            QVERIFY(soon([&] { return host.network.hasPeerPutAside(); }));
            QVERIFY(app.action("Hint")->isEnabled());
            app.press("Ctrl+P");
            app.type("c3");
        }
        WindowFixture app(folder);
        app.session.takeSeat({});
        QCOMPARE(app.moves(), "c3");
        QVERIFY(gamesOffers(app, "Continue"));
        QCOMPARE(app.session.continueGame(id), "");
        QVERIFY(soon([&] { return app.table.link().isUp; }));
        app.type("h9");
        QVERIFY(soon([&] { return host.moves() == "h8h9"; }));
        app.session.leaveFriend();
        QVERIFY(app.session.continueGame(id).contains("left it for good"));
        QVERIFY(gamesOffers(app, "Review"));
    }

    void twoWindowsGoThroughALessonTogether()
    {
        const QTemporaryDir coachFolder;
        const QTemporaryDir pupilFolder;
        WindowFixture pupil(pupilFolder);
        WindowFixture coach(coachFolder);
        coach.settings.setValue("network/port", freePort());
        coach.action("New record")->trigger();
        coach.type("h8 h9");
        coach.press("Ctrl+Shift+T");
        QTest::keyClick(coach.window.findChild<HostDialog*>()->focusWidget(), Qt::Key_Return);
        const net::Ticket& ticket = coach.session.network().ticket();
        pupil.session.takeSeat(guestTicket(ticket.port, ticket.code));
        QVERIFY(soon([&] { return pupil.analyse().isInFront() && pupil.moves() == "h8h9"; }));

        pupil.activate();
        pupil.type("i9");
        pupil.press("Alt+1");
        QVERIFY(soon([&] {
            return coach.moves() == "h8h9i9" &&
                   !coach.shown().record().tree.value(coach.shown().currentNode(), "TR").isEmpty();
        }));
        coach.shell().run(Command::FirstPosition);
        QVERIFY(soon([&] { return pupil.moves().isEmpty(); }));
        coach.action("Stop going through it")->trigger();
        QVERIFY(soon([&] { return !pupil.session.study().isOn(); }));
        for (WindowFixture* app : {&coach, &pupil}) {
            app->settle();
            const QByteArray kept = bytesOf(app->workspace.library().pathOf(app->shown().shared()->id()));
            QVERIFY2(kept.contains("B[ig]TR[ig]"), kept);
        }
    }

    void theTerminalTakesPartInALesson()
    {
        const QTemporaryDir folder;
        WindowFixture coach(folder);
        coach.type("h8 h9");
        net::Ticket ticket = hostTicket();
        ticket.isLesson = true;
        coach.session.takeSeat(ticket);
        Program pupil({"--join", placeAt(coach.session.network().ticket().port), "--code", testCode});
        QVERIFY(soon([&] { return coach.session.study().isPossible(); }));
        coach.session.study().begin(coach.model.shared(), coach.model.currentNode());
        QVERIFY(pupil.prints("Move 2: h9."));
        for (const char* line : {"back", "g7", "mark c3"})
            pupil.type(line);
        QVERIFY(pupil.prints("Move 2: g7. Marked: c3."));
        QVERIFY(soon(
            [&] { return coach.shown().record().tree.value(coach.shown().currentNode(), "TR") == "cm"; }));
        QCOMPARE(coach.moves(), "h8g7");
        // Nothing reaches the pupil's own game, which is out of sight.
        pupil.type("0 0");
        QVERIFY(pupil.prints("Move 3: a15."));
        pupil.type("resign");
        QVERIFY(pupil.prints("Commands: a point"));
        pupil.type("quit");
        QVERIFY(pupil.endsWell());
        QCOMPARE(pupil.keptGame(), "h8h9");
    }

    void theJoinDialogNeedsOnlyACode()
    {
        const QTemporaryDir folder;
        End host(folder);
        Workspace workspace(host.settings, host.settingsFolder.path());
        const HostDialog choices(workspace, nullptr);
        QCOMPARE(choices.ticket().game->hostsFirstColour, Stone::Black);
        QVERIFY(!choices.ticket().isOnline);

        JoinDialog dialog({.server = serverAt(1)}, host.settings, nullptr);
        dialog.show();
        QVERIFY(!dialog.ticket());
        QTest::keyClicks(dialog.focusWidget(), "My code is 7-381204, come!");
        QCOMPARE(dialog.ticket()->code, "7-381204");
        QCOMPARE(dialog.ticket()->server, serverAt(1));
        dialog.suggestName("小明");
        dialog.suggestName({});
        QCOMPARE(dialog.ticket()->name, "小明");
    }

    void theJoinDialogAsksWhichOfSeveralGamesIsMeant()
    {
        QUdpSocket hosts;
        QVERIFY(hosts.bind(QHostAddress::LocalHost));
        connect(&hosts, &QUdpSocket::readyRead, this, [&] {
            const QNetworkDatagram question = hosts.receiveDatagram();
            for (const char* port : {"4001", "4002"})
                hosts.writeDatagram(question.makeReply(
                    R"({"type":"wuzi-game","rule":"renju","size":15,"port":)" + QByteArray(port) + '}'));
        });
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        JoinDialog dialog({.discoveryPort = hosts.localPort()}, settings, nullptr);
        dialog.show();
        QListWidget& games = *dialog.findChild<QListWidget*>();
        QVERIFY(soon([&] { return games.count() == 2; }) && !games.isVisible());
        QTest::keyClicks(dialog.focusWidget(), "381 204");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QVERIFY(games.isVisible());
        games.setCurrentRow(1);
        QCOMPARE(dialog.ticket()->place() + ' ' + dialog.ticket()->code, placeAt(4002) + " 381204");
    }

    void refusesABadCommandLine()
    {
        for (const QString line :
             {"--white remote", "--listen 127.0.0.1", "--join 127.0.0.1:9", "--host 70000",
              "--host 9 --listen nowhere", "--host 9 --black human --white human", "--join :9 --code 1",
              "--join online --code 381204", "--host online --listen 127.0.0.1",
              "--host online --relay example.org", "--host 9 --relay ws://127.0.0.1:9/v1"})
            QCOMPARE(runCli(QStringList{"play"} + line.split(u' ')).status, 2);
        const CliRun unreachable = runCli({"play", "--join", placeAt(freePort<QTcpSocket>()), "--code", "1"});
        QCOMPARE(unreachable.status, 1);
        QVERIFY(unreachable.err.contains("Cannot reach"));
    }
};

QTEST_MAIN(NetworkProgramsTest)
#include "tst_network_programs.moc"
