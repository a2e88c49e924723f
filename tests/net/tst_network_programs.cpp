#include "tests/net/ends.h"
#include "tests/support/cli_run.h"
#include "tests/support/window_fixture.h"
#include "ui/play/widgets/host_dialog.h"
#include "ui/play/widgets/join_dialog.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace wuzi;
using namespace wuzi::test;

namespace {

template <typename Socket>
quint16 freePort()
{
    Socket socket;
    socket.bind(QHostAddress::LocalHost);
    return socket.localPort();
}

/// `wuzi-cli play` through pipes, with files that outlast a kill.
class Program {
public:
    explicit Program(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            environment.insert(variable, m_home.path());
        m_process.setProcessEnvironment(environment);
        m_process.start(WUZI_CLI, QStringList{"play", "--code", testCode} + arguments);
    }
    ~Program() { kill(); }

    void type(const QString& line) { m_process.write(line.toUtf8() + '\n'); }
    /// Waits for `text`, after whatever was waited for before.
    bool prints(const QString& text)
    {
        const bool isFound =
            soon([&] { return (m_out += m_process.readAllStandardOutput()).contains(text.toUtf8()); });
        m_out.remove(0, m_out.indexOf(text.toUtf8()) + text.size());
        return isFound;
    }
    void restart()
    {
        kill();
        m_out.clear();
        m_process.start();
    }
    bool endsWell()
    {
        return soon([&] { return m_process.state() == QProcess::NotRunning; }) && m_process.exitCode() == 0;
    }
    QString keptGame() const
    {
        const QString file = QDir(m_home.filePath("wuzi/games")).entryInfoList({"*.sgf"}).value(0).filePath();
        return runCli({"info", "--json", file}).objects().value(0).value("main_line").toString();
    }

private:
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    QTemporaryDir m_home;
    QProcess m_process;
    QByteArray m_out;
};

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
        Program host({"--host", QString::number(port), "--listen", loopback});
        QVERIFY(host.prints("Code: 4242"));
        Program guest({"--join", placeAt(port)});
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
        app.action("Copy the address and code")->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "Address: " + placeAt(port) + "\nCode: " + testCode);

        Program guest({"--join", placeAt(port), "--name", "<b>A\x1b[2J"});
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

        guest.type("undo");
        QVERIFY(soon([&] { return status.text().contains("take back"); }));
        app.press("Alt+Y");
        QCOMPARE(app.moves(), "h8");
        app.action("Agree a draw")->trigger();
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
        host.network.begin(hostTicket());
        const QTemporaryDir folder;
        WindowFixture app(folder);
        app.session.takeSeat(guestTicket(host.port()));
        QVERIFY(soon([&] { return app.table.link().isUp; }));
        host.play("h8");
        QVERIFY(soon([&] { return app.moves() == "h8"; }));
        for (const char* command : {"New game", "Host a game", "Leave the network game"}) {
            app.messages().closeNotice();
            app.action(command)->trigger();
            QVERIFY(app.messages().notice().contains("ends for both of you") && app.table.link().isUp);
        }
        app.press("Alt+A");
        QVERIFY(soon([&] { return !host.table.link().isActive; }));
    }

    void theJoinDialogListsAWaitingGame()
    {
        const QTemporaryDir folder;
        const quint16 discoveryPort = freePort<QUdpSocket>();
        End host(folder, {.discoveryPort = discoveryPort});
        Workspace workspace(host.settings, host.settingsFolder.path());
        HostDialog choices(workspace, nullptr);
        QCOMPARE(choices.ticket().game->hostsFirstColour, Stone::Black);
        host.network.begin(hostTicket({{Rule::Renju}}));

        JoinDialog dialog(new net::Finder({QHostAddress::LocalHost}, discoveryPort), host.settings, nullptr);
        dialog.show();
        const QListWidget& games = *dialog.findChild<QListWidget*>();
        QVERIFY(soon([&] { return games.count() == 1; }));
        QVERIFY(games.item(0)->text().startsWith("Host · Renju"));
        QVERIFY(!dialog.ticket());
        QTest::keyClicks(dialog.focusWidget(), "42 42");
        QCOMPARE(dialog.ticket()->place(), placeAt(host.port()));
        QCOMPARE(dialog.ticket()->code, testCode);
    }

    void refusesABadCommandLine()
    {
        for (const QString line :
             {"--white remote", "--listen 127.0.0.1", "--join 127.0.0.1:9", "--host 70000",
              "--host 9 --listen nowhere", "--host 9 --black human --white human", "--join :9 --code 1"})
            QCOMPARE(runCli(QStringList{"play"} + line.split(u' ')).status, 2);
        const CliRun unreachable = runCli({"play", "--join", placeAt(freePort<QTcpSocket>()), "--code", "1"});
        QCOMPARE(unreachable.status, 1);
        QVERIFY(unreachable.err.contains("Cannot reach"));
    }
};

QTEST_MAIN(NetworkProgramsTest)
#include "tst_network_programs.moc"
