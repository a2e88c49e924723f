#include "core/document/document_session.h"
#include "core/game/game_setup.h"
#include "core/study/puzzle_progress.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QTest>

#include <iostream>
#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// The storage of one running copy, which carries a number that rises with every change.
struct Store {
    Store(const QDir& folder, GameModel::Mode mode)
        : autosave(model, folder), session(model, autosave, folder)
    {
        const bool isResumed = autosave.resume();
        // Whatever was damaged is set aside, and then shows as a number that has fallen.
        if (!QTest::qWaitFor([this] { return !session.isBusy(); }, 60'000))
            qFatal("The draft does not open");
        if (!isResumed && mode == GameModel::Mode::Study)
            session.openRecord({});
        else if (!isResumed)
            model.start(GameSetup().newRecord(QDateTime::currentDateTime()));
    }

    int number() const
    {
        int highest = 0;
        for (const NodeId node : model.record().tree.annotatedNodes())
            highest = std::max(highest, model.record().tree.value(node, "C").toInt());
        return highest;
    }

    void advance(std::mt19937& random)
    {
        const int next = number() + 1;
        model.edit([&](GameRecord& record) {
            const NodeId parent = next % 40 == 0 ? NodeId::Root : model.currentNode();
            const NodeId node =
                record.tree.addChild(parent, record.positionAt(parent).toMove(),
                                     Point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)});
            record.tree.setValue(node, "C", QString::number(next));
            return node;
        });
    }

    void waitUntilWritten()
    {
        QCoreApplication::processEvents();
        session.waitUntilWritten();
        autosave.waitUntilWritten();
    }

    GameModel model;
    Autosave autosave;
    DocumentSession session;
};

/// Prints what it finds, and then what it has stored after each change, until it is killed.
[[noreturn]] void changeUntilKilled(const QDir& folder, bool isDiskFull)
{
    std::mt19937 random(QCoreApplication::applicationPid());
    const auto fullDisk = isDiskFull ? std::make_unique<FullDisk>() : nullptr;
    Store game(folder.filePath("game"), GameModel::Mode::Game);
    Store edits(folder.filePath("edits"), GameModel::Mode::Study);
    const QString progressPath = folder.filePath("puzzles.json");
    while (true) {
        const ProgressFile::Contents puzzles = ProgressFile::read(progressPath);
        std::cout << game.number() << ' ' << edits.number() << ' ' << puzzles.progress.attempts.size()
                  << std::endl;
        game.advance(random);
        edits.advance(random);
        Puzzle puzzle;
        for (int count = 0; count < 4; ++count)
            puzzle.position.play(Point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)});
        ProgressFile::add(progressPath, puzzle, Attempt::Solved);
        game.waitUntilWritten();
        edits.waitUntilWritten();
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
            const bool isDiskFull = run % 2 == 1;
            QProcess program;
            program.start(QCoreApplication::applicationFilePath(),
                          {isDiskFull ? "full-disk" : "free-disk", folder.path()});
            QVERIFY2(program.waitForReadyRead(), program.readAllStandardError());
            QThread::usleep(random() % 40'000);
            program.kill();
            program.waitForFinished();
            const QByteArrayList lines = program.readAllStandardOutput().trimmed().split('\n');
            const QByteArrayList found = lines.first().split(' ');
            for (int index = 0; index < stored.size(); ++index) {
                // One more change may have been under way.
                const int gain = found.value(index).toInt() - stored[index].toInt();
                QVERIFY2(gain == 0 || gain == 1,
                         QByteArray::number(run) + ": " + stored.join(' ') + " became " + lines.first());
            }
            stored = (isDiskFull ? lines.first() : lines.last()).split(' ');
        }
        QVERIFY(std::ranges::none_of(stored, [](const QByteArray& number) { return number == "0"; }));
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1).endsWith("-disk"))
        changeUntilKilled(words.at(2), words.at(1) == "full-disk");
    KillsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_kills.moc"
