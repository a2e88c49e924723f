#include "core/progress/puzzle_progress.h"
#include "tests/support/files.h"
#include "tests/support/window_fixture.h"
#include "ui/practice/practice_page.h"

#include <QApplication>
#include <QProcess>
#include <QPushButton>

#include <iostream>
#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

void await(const std::function<bool()>& isSo)
{
    if (!QTest::qWaitFor(isSo, 60'000))
        qFatal("The window does not get on");
}

/// A window that has come back with whatever the last one stored. What was damaged is set aside, and then
/// shows as a count that has fallen.
struct Revived : WindowFixture {
    explicit Revived(const QDir& folder) : WindowFixture(folder) { action("Sound")->setChecked(false); }

    qsizetype moveCount() const { return shown().record().tree.moveCount(); }

    void playAndStore(std::mt19937& random)
    {
        activate();
        // In Play, a finished game takes no other move.
        if (!analyse().isInFront() && model.outcome().isOver())
            press("Ctrl+Z");
        if (shown().outcome().isOver() || shown().position().board().stoneCount() > 30)
            press("Home");
        if (model.isLookingBack())
            table.playOnFromHere();
        type(toQString(Point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)}));
        QCoreApplication::processEvents();
        settle();
    }

    /// The last hint shows the move, which ends the attempt.
    void giveUpAPuzzle()
    {
        activate();
        if (!window.findChild<PracticePage*>())
            press("F9");
        await([this] { return window.findChild<PracticePage*>(); });
        const QList<QPushButton*> buttons = window.findChild<PracticePage*>()->findChildren<QPushButton*>();
        const QPushButton* hint = *std::ranges::find(buttons, "Hint", &QPushButton::text);
        for (const char* key : {"F2", "F2", "F2", "PgDown"}) {
            await([hint] { return hint->isEnabled(); });
            press(key);
        }
    }
};

/// Uses three windows by keyboard until it is killed. It prints the moves of the game and of the edited
/// record and the puzzles tried: as it finds them, and as stored after each round.
[[noreturn]] void changeUntilKilled(const QDir& folder, bool isDiskFull)
{
    std::mt19937 random(QCoreApplication::applicationPid());
    const auto fullDisk = isDiskFull ? std::make_unique<FullDisk>() : nullptr;
    Revived game(folder.filePath("game"));
    Revived edits(folder.filePath("edits"));
    Revived puzzles(folder.filePath("puzzles"));
    edits.shell().run(Command::GoToAnalyse);
    edits.settle();
    while (true) {
        std::cout << game.moveCount() << ' ' << edits.moveCount() << ' '
                  << ProgressFile<PuzzleProgress>(folder.filePath("puzzles/puzzles.json"))
                         .read()
                         .progress.attempts.size()
                  << std::endl;
        game.playAndStore(random);
        edits.playAndStore(random);
        puzzles.giveUpAPuzzle();
    }
}

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    /// Every other run has a full disk. WUZI_KILLS sets the number of each kind.
    void whatWasStoredComesBack()
    {
        const QTemporaryDir folder;
        std::mt19937 random(9);
        QByteArrayList stored{"0", "0", "0"};
        for (int run = 0; run <= 2 * std::max(10, qEnvironmentVariableIntValue("WUZI_KILLS")); ++run) {
            const bool isDiskFull = FullDisk::isPossible && run % 2 == 1;
            QProcess program;
            program.start(QCoreApplication::applicationFilePath(),
                          {isDiskFull ? "full-disk" : "free-disk", folder.path()});
            QByteArray printed;
            for (const auto rounds = run % 3; printed.count('\n') <= rounds; printed += program.readAll())
                QVERIFY2(program.waitForReadyRead(), program.readAllStandardError());
            QThread::usleep(random() % 60'000);
            program.kill();
            program.waitForFinished();
            const QByteArrayList lines = (printed + program.readAll()).trimmed().split('\n');
            const QByteArrayList found = lines.first().split(' ');
            for (int index = 0; index < stored.size(); ++index) {
                // One more change may have been under way and, of the puzzles, the one before it.
                const int gain = found.value(index).toInt() - stored[index].toInt();
                QVERIFY2(gain >= 0 && gain <= (index == 2 ? 2 : 1),
                         QByteArray::number(run) + ": " + stored.join(' ') + " became " + lines.first());
            }
            stored = (isDiskFull ? lines.first() : lines.last()).split(' ');
        }
        QVERIFY(std::ranges::none_of(stored, [](const QByteArray& number) { return number == "0"; }));
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1).endsWith("-disk"))
        changeUntilKilled(words.at(2), words.at(1) == "full-disk");
    KillsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_kills.moc"
