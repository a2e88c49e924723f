// Makes large records, and times the real window on them.

#include "core/play/computer_player.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "tests/support/window_fixture.h"
#include "ui/games/games_place.h"
#include "ui/place/widgets/game_list_dialog.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListView>
#include <QProgressBar>
#include <QScrollBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextStream>

#include <algorithm>
#include <random>

#include "tests/support/new_game.h"
#include <sys/resource.h>
#include <unistd.h>

using namespace wuzi;

namespace {

/// The whole tree of a RenLib library, under each of ten first moves.
QByteArray tenfoldLibrary(const QByteArray& library)
{
    constexpr qsizetype headerLength = 20;
    constexpr char copies = 10;
    QByteArray out = library.left(headerLength);
    for (char point = 1; point <= copies; ++point)
        out.append(point).append(point < copies ? '\x80' : '\0').append(library.mid(headerLength));
    return out;
}

/// 150,000 random games of 20 to 60 moves, among 6,000 players and 3,000 events.
QByteArray randomDatabase()
{
    constexpr int players = 6000;
    constexpr int events = 3000;
    std::mt19937 random(1);
    QString xml = "<database>\n";
    for (int id = 0; id < players; ++id)
        xml += QString("<player id='%1' name='Name%2' surname='Family%1'/>\n").arg(id).arg(random() % 500);
    for (int id = 0; id < events; ++id)
        xml += QString("<tournament id='%1' name='Cup %1' year='%2'/>\n").arg(id).arg(1970 + random() % 55);
    std::vector<Point> points = Board().points();
    for (int id = 0; id < 150'000; ++id) {
        std::ranges::shuffle(points, random);
        QStringList moves;
        for (const Point point : std::span(points).first(20 + random() % 41))
            moves << toQString(point);
        xml += QString("<game black='%1' white='%2' tournament='%3' bresult='%4'><move>%5</move></game>\n")
                   .arg(random() % players)
                   .arg(random() % players)
                   .arg(random() % events)
                   .arg(random() % 2)
                   .arg(moves.join(u' '));
    }
    return (xml + "</database>\n").toUtf8();
}

/// Prints the median and the worst time of `step` and the painting that it causes.
void report(const char* name, int count, const std::function<void()>& step)
{
    std::vector<double> times(count);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        step();
        QApplication::processEvents();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    QTextStream(stdout) << name << ": median " << times[times.size() / 2] << " ms, worst " << times.back()
                        << " ms of " << count << Qt::endl;
}

void waitWhile(const std::function<bool()>& isBusy)
{
    while (isBusy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void browseList(GameListDialog& dialog)
{
    GameListModel& games = dialog.games();
    const auto arrange = [&] { waitWhile([&] { return games.isArranging(); }); };
    arrange();
    std::mt19937 random(1);
    QScrollBar* bar = dialog.findChild<QTableView*>()->verticalScrollBar();
    report("scroll to a random page", 500,
           [&] { bar->setValue(static_cast<int>(random() % bar->maximum())); });
    report("sort by a column", GameListModel::ColumnCount, [&, column = 0]() mutable {
        games.sort(column++, Qt::DescendingOrder);
        arrange();
    });
    report("filter by a player", 20, [&] {
        games.setFilter({QString("family%1").arg(random() % 100)});
        arrange();
    });
}

void browseTree(GameModel& model)
{
    report("index transpositions", 1, [] { QThreadPool::globalInstance()->waitForDone(); });
    std::mt19937 random(1);
    report("step to a random next move", 1000, [&] {
        const std::vector<NodeId> next = model.record().tree.children(model.currentNode());
        model.goTo(next.empty() ? NodeId::Root : next[random() % next.size()]);
    });
    model.goTo(NodeId::Root);
    const std::vector<Point> points = model.position().board().points();
    report("add a move", 20, [&] { model.play(points[random() % points.size()]); });
}

void browse(const QString& path)
{
    const QTemporaryDir folder;
    test::WindowFixture program(folder);
    MainWindow& window = program.window;
    report("open", 1, [&] {
        window.openFile(path);
        const auto* progress = window.findChild<MessageBar*>()->findChild<QProgressBar*>();
        waitWhile([&] { return progress->isVisible(); });
    });
    if (auto* list = window.findChild<GameListDialog*>())
        browseList(*list);
    else
        browseTree(window.findChild<AnalysePlace*>()->model());
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    QTextStream(stdout) << "peak memory: " << usage.ru_maxrss / 1024 << " MiB" << Qt::endl;
}

long residentKiB()
{
    QFile status("/proc/self/statm");
    return status.open(QIODevice::ReadOnly)
               ? status.readAll().split(' ').value(1).toLong() * sysconf(_SC_PAGESIZE) / 1024
               : 0;
}

/// Each tab is a small file with an unsaved move.
void openTabs(int count)
{
    const QTemporaryDir folder;
    test::WindowFixture program(folder);
    long withOne = 0;
    for (int number = 0; number <= count; ++number) {
        const QString path = folder.filePath(QString("%1.sgf").arg(number));
        replaceFile(path, "(;B[hh];W[ig]C[A comment];B[gi](;W[gg];B[fg])(;W[ii]))");
        program.open(path);
        program.type("a1");
        program.settle();
        if (number == 0)
            withOne = residentKiB();
    }
    QTextStream(stdout) << count << " more tabs: " << residentKiB() - withOne << " KiB" << Qt::endl;
}

void listMyGames(int count)
{
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("games");
    std::mt19937 random(1);
    for (int number = 0; number < count; ++number) {
        std::vector<Point> points = Board(defaultBoardSize).points();
        std::ranges::shuffle(points, random);
        const std::vector<Move> moves(points.begin(), points.begin() + 40);
        const GameSetup setup{.white = PlayerChoice::computer(1 + number % 8)};
        QFile file(folder.filePath(QString("games/%1.sgf").arg(number)));
        file.open(QIODevice::WriteOnly);
        file.write(writeSgf(test::newGame(setup, QDateTime::currentDateTime(), moves)));
    }
    test::WindowFixture program(folder);
    QThreadPool::globalInstance()->waitForDone();
    const auto visit = [&] {
        program.shell().run(Command::GoToPlay);
        program.shell().run(Command::GoToGames);
        program.settle();
        waitWhile([&] { return program.messages().showsProgress(); });
    };
    report("first visit", 1, visit);
    report("later visit", 10, visit);
    const auto* page = program.window.findChild<GamesPlace*>();
    QScrollBar* bar = page->findChild<QListView*>()->verticalScrollBar();
    report("scroll to a random page", 200,
           [&] { bar->setValue(static_cast<int>(random() % bar->maximum())); });
    report("search", 20,
           [&] { page->findChild<QLineEdit*>()->setText(QString("Level %1").arg(1 + random() % 8)); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments().sliced(1);
    QString error;
    if (words.size() == 2 && words[0] == u"browse")
        browse(words[1]);
    else if (words.size() == 2 && words[0] == u"my-games")
        listMyGames(words[1].toInt());
    else if (words.size() == 2 && words[0] == u"tabs")
        openTabs(words[1].toInt());
    else if (words.size() == 2 && words[0] == u"make-database")
        error = replaceFile(words[1], randomDatabase());
    else if (words.size() == 3 && words[0] == u"make-tenfold")
        error = replaceFile(words[2], tenfoldLibrary(readFileContents(words[1]).bytes));
    else
        error = "Usage: bench_records browse FILE | my-games COUNT | tabs COUNT | make-database OUT.rif | "
                "make-tenfold "
                "IN.lib OUT.lib";
    if (!error.isEmpty())
        QTextStream(stderr) << error << Qt::endl;
    return error.isEmpty() ? 0 : 1;
}
