#include "core/progress/progress_file.h"
#include "core/progress/puzzle_progress.h"
#include "tests/sturdiness/ledger.h"
#include "tests/support/files.h"
#include "tests/support/records.h"
#include "tests/support/window_fixture.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/play/new_games.h"
#include "ui/play/play_place.h"
#include "ui/practice/practice_place.h"

#include <QPlainTextEdit>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Adds, changes and deletes through the window, and writes in a ledger what each act should have done.
class Clerk {
public:
    explicit Clerk(unsigned seed) : m_random(seed)
    {
        for (const char* name : {"a.sgf", "b.sgf"})
            m_ledger.files[putFile(m_documents, name, "(;GM[4]SZ[15])")] = {};
        m_window = openWindow();
        m_window->workspace.people().enrol("Mei");
    }

    /// Does one thing, and says what.
    QString act()
    {
        const int choice = below(100);
        if (choice < 2)
            return kill();
        if (choice < 6)
            return restart();
        if (choice < 9)
            return useSecondWindow();
        if (choice < 13)
            return switchPerson();
        if (choice < 15)
            return tryPuzzle();
        return choice < 45 ? play(*m_window) : annotate(*m_window, true);
    }

    /// Says how what is stored differs from the ledger; empty if it does not. It reads a copy of the data
    /// folder, as the next start after a kill would.
    QString difference() const
    {
        const QTemporaryDir copy;
        copyAsIfKilled(*m_data, copy);
        QMap<QString, Work> games = m_ledger.games;
        for (const QFileInfo& file : QDir(copy.filePath("games")).entryInfoList({"*.sgf"})) {
            const QString stored = Work::of(sgfGame(bytesOf(file.filePath())), true).toString();
            if (const QString made = games.take(file.completeBaseName()).toString(); made != stored)
                return "game " + made + " is stored as " + stored;
        }
        for (const Work& game : std::as_const(games)) {
            if (game.notes.size() > 1)
                return "game " + game.toString() + " is not stored";
        }
        for (const auto& [path, file] : m_ledger.files.asKeyValueRange()) {
            GameRecord record = sgfGame(bytesOf(path));
            if (const QString stored = Work::of(record, false).toString(); stored != file.saved.toString())
                return "file " + file.saved.toString() + " is stored as " + stored;
            for (const QString& key : Draft::keysOf(copy.filePath("drafts"), path)) {
                if (const auto draft = Draft(copy.filePath("drafts"), key).restore([](int) { return true; }))
                    record = draft->game(0);
            }
            if (const QString stored = Work::of(record, false).toString(); stored != file.edited.toString())
                return "draft " + file.edited.toString() + " is stored as " + stored;
        }
        for (const auto& [name, tried] : m_ledger.puzzlesTried.asKeyValueRange()) {
            if (ProgressFile<PuzzleProgress>(copy.filePath(name)).read().progress.attempts.size() != tried)
                return "a puzzle is missing from " + name;
        }
        return m_surprise;
    }

    void settle() { m_window->settle(); }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % count); }
    void expect(bool isSo, const char* what)
    {
        if (!isSo && m_surprise.isEmpty())
            m_surprise = what;
    }

    std::unique_ptr<WindowFixture> openWindow() const
    {
        auto window = std::make_unique<WindowFixture>(*m_data);
        window->action("Sound")->setChecked(false);
        window->settle();
        return window;
    }

    /// No five can be made of these. Empty if all are taken.
    QString freePoint(const GameModel& model)
    {
        QStringList points{"h8", "a1", "c2", "o15", "j9"};
        points.removeIf([&](const QString& point) {
            return !model.position().board().isVacant(readMove(point)->point());
        });
        return points.isEmpty() ? QString() : points[below(points.size())];
    }

    static QString lineOn(const GameModel& model)
    {
        return Work::lineOf(model.record().movesTo(model.currentNode()));
    }

    QString play(WindowFixture& window)
    {
        window.activate();
        window.press("Ctrl+Shift+G");
        const GameModel& model = window.model;
        Work& game = m_ledger.games[model.shared()->id().name];
        const QString point = freePoint(model);
        const int choice = below(12);
        if (choice == 0 || game.result != GameResult::None || point.isEmpty()) {
            window.press("Ctrl+R");
            return "play again";
        }
        if (choice == 1) {
            const QString other = m_ledger.games.keys()[below(m_ledger.games.size())];
            window.window.findChild<PlayPlace*>()->newGames().continueGame({other});
            return "continue " + other;
        }
        if (choice == 2 && !lineOn(model).isEmpty()) {
            game.played = lineOn(model);
            game.result =
                model.position().toMove() == Stone::Black ? GameResult::WhiteWon : GameResult::BlackWon;
            window.shell().run(Command::Resign);
            return "resign";
        }
        if (choice < 5) {
            // Undone moves stay as a variation.
            game.played.truncate(game.played.lastIndexOf(u' ', -2) + 1);
            window.press("Ctrl+Z");
            return "undo in Play";
        }
        const QString line = lineOn(model) + point + u' ';
        game.notes[line];
        game.played = line;
        window.type(point);
        return "play " + point;
    }

    /// Null for a record that the ledger does not follow, such as a copy.
    Work* workInFront(const WindowFixture& window)
    {
        const Document& front = window.tabs().front();
        if (!front.gameId().isNull())
            return &m_ledger.games[front.gameId().name];
        return m_ledger.files.contains(front.source().path) ? &m_ledger.files[front.source().path].edited
                                                            : nullptr;
    }

    QString turnToRecord(WindowFixture& window, bool mayOpenFiles)
    {
        const int choice = below(mayOpenFiles ? 6 : 2);
        if (choice == 0) {
            window.press("Ctrl+Shift+G");
            window.pressAndSettle("Ctrl+T");
        } else if (choice == 1 && !m_ledger.games.isEmpty()) {
            window.analyse().opener().openGame({m_ledger.games.keys()[below(m_ledger.games.size())]}, {});
        } else if (choice == 2 || choice == 3) {
            window.open(m_ledger.files.keys()[choice - 2]);
        } else if (mayOpenFiles) {
            window.pressAndSettle("Ctrl+Shift+A");
            window.press(choice == 4 ? "Ctrl+Tab" : "Ctrl+W");
        }
        window.settle();
        return QString("turn to a record by way %1").arg(choice);
    }

    QString annotate(WindowFixture& window, bool mayOpenFiles)
    {
        window.activate();
        Work* work = window.analyse().isInFront() ? workInFront(window) : nullptr;
        if (!work || below(6) == 0)
            return turnToRecord(window, mayOpenFiles);
        GameModel& model = window.tabs().model();
        const Document& front = window.tabs().front();
        expect(Work::of(model.record(), !front.gameId().isNull()).toString() == work->toString(),
               "the board differs");
        const QString line = work->notes.keys()[below(work->notes.size())];
        NodeId node = NodeId::Root;
        for (const Move move : readMoves(line).moves)
            node = model.record().tree.findChild(node, model.record().positionAt(node).toMove(), move);
        model.goTo(node);
        window.board().setFocus();
        return edit(window, *work, line) + " at " + line;
    }

    QString edit(WindowFixture& window, Work& work, const QString& line)
    {
        const QString point = freePoint(window.shown());
        const int choice = below(12);
        if (choice < 3 && !point.isEmpty()) {
            work.notes[line + point + u' '];
            window.type(point);
            return "add " + point;
        }
        if (choice < 6) {
            work.notes[line].comment = below(3) == 0 ? QString() : QString("note%1").arg(below(100));
            window.press("Ctrl+K");
            window.press("Ctrl+A");
            window.press("Backspace");
            QTest::keyClicks(window.window.focusWidget(), work.notes[line].comment);
            window.press("Esc");
            return "comment";
        }
        if (choice < 8) {
            work.notes[line].hasTriangle ^= true;
            window.board().setCursorPoint({1, 1});
            window.press("Alt+1");
            // An edit that is undone leaves no trace.
            window.press("Alt+1");
            window.press("Ctrl+Z");
            return "mark";
        }
        if (choice < 11 && !work.played.startsWith(line)) {
            work.deleteBranch(line);
            window.press("Ctrl+Del");
            return "delete";
        }
        if (const QString path = window.tabs().front().source().path; !path.isEmpty())
            m_ledger.files[path].saved = work;
        window.pressAndSettle("Ctrl+S");
        expect(window.messages().remark().startsWith("Saved"), "it does not say that it has saved");
        return "save";
    }

    QString switchPerson()
    {
        People& people = m_window->workspace.people();
        const QString before = people.currentId();
        const GameId game = m_window->model.shared()->id();
        const bool isPlayed = !m_window->model.record().isUnplayed();
        const QString other = before == People::firstId ? people.ids().last() : People::firstId;
        people.select(other);
        if (below(2) == 0) {
            people.select(before);
            expect(!isPlayed || m_window->model.shared()->id() == game, "the person's game is not back");
        }
        return "switch person";
    }

    QString tryPuzzle()
    {
        m_window->activate();
        m_window->press("F9");
        expect(QTest::qWaitFor([this] { return m_window->shell().isOn(Command::GoToPuzzles); }, 60'000),
               "no puzzle");
        const Exercise& exercise = qobject_cast<PracticePlace*>(m_window->shell().front())->exercise();
        const auto await = [&](Exercise::State state) {
            expect(QTest::qWaitFor([&] { return exercise.state() == state; }, 60'000), "the puzzle is stuck");
        };
        await(Exercise::State::YourMove);
        m_window->press("Shift+F2");
        await(Exercise::State::Shown);
        m_window->press("PgDown");
        ++m_ledger.puzzlesTried[People::fileOf(m_window->workspace.people().currentId(), "puzzles.json")];
        expect(QTest::qWaitFor([this] {
                   m_window->settle();
                   return difference().isEmpty();
               }),
               "the puzzle is not stored");
        return "give up a puzzle";
    }

    QString useSecondWindow()
    {
        const auto second = openWindow();
        // It has come back with any tabs that a closed window left, and those of files are the first window's
        // business.
        second->tabs().openRecord({});
        QStringList deeds;
        for (int count = 0; count < 8; ++count)
            deeds << (below(2) == 0 ? play(*second) : annotate(*second, false));
        return "in a second window: " + deeds.join(", ");
    }

    QStringList tabsOf(WindowFixture& window) const
    {
        QStringList tabs;
        for (int index = 0; index < window.tabs().count(); ++index)
            tabs << window.tabs().at(index).game.name + window.tabs().at(index).source.path;
        tabs.removeAll(QString());
        return tabs;
    }

    void reopen()
    {
        const QStringList before = tabsOf(*m_window);
        m_window.reset();
        m_window = openWindow();
        const QStringList after = tabsOf(*m_window);
        expect(std::ranges::all_of(before, [&](const QString& tab) { return after.contains(tab); }),
               "a tab is not back");
    }

    QString restart()
    {
        reopen();
        return "restart";
    }

    /// Nothing is asked to write: the gathered writes must come by themselves.
    QString kill()
    {
        const QString deed = annotate(*m_window, true);
        expect(QTest::qWaitFor([this] { return difference().isEmpty(); }), "the last edit is never written");
        m_window->settle();
        m_window->settings.sync();
        auto left = std::make_unique<QTemporaryDir>();
        copyAsIfKilled(*m_data, *left);
        const auto earlier = std::exchange(m_data, std::move(left));
        reopen();
        return deed + " and kill";
    }

    std::mt19937 m_random;
    Ledger m_ledger;
    QString m_surprise;
    QTemporaryDir m_documents;
    std::unique_ptr<QTemporaryDir> m_data = std::make_unique<QTemporaryDir>();
    std::unique_ptr<WindowFixture> m_window;
};

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    /// WUZI_LEDGER_RUNS makes it longer.
    void whatIsStoredIsWhatWasMade()
    {
        constexpr int actsPerRun = 150;
        for (int seed = 0; seed < std::max(2, qEnvironmentVariableIntValue("WUZI_LEDGER_RUNS")); ++seed) {
            Clerk clerk(seed);
            QStringList deeds(6);
            for (int count = 0; count < actsPerRun; ++count) {
                deeds.removeFirst();
                deeds << clerk.act();
                clerk.settle();
                const QString difference = clerk.difference();
                QVERIFY2(
                    difference.isEmpty(),
                    qPrintable(QString("Seed %1, after %2: %3").arg(seed).arg(deeds.join("; "), difference)));
            }
        }
    }
};

QTEST_MAIN(LedgerTest)
#include "tst_ledger.moc"
