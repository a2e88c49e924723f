#include "core/record/formats/sgf.h"
#include "tests/net/ends.h"
#include "tests/support/files.h"
#include "tests/support/window_fixture.h"
#include "ui/play/match_mode.h"
#include "ui/practice/practice_place.h"

#include <QClipboard>
#include <QDialog>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Something that the user can do: a command by its action or by one of its keys, a drop, or a file named on
/// the command line.
struct Way {
    QString name;
    std::function<void()> take;
    std::function<const Place*()> owner;
    Command command = Command::None;
};

bool endsOrPlays(Command command)
{
    return command == Command::Resign || command == Command::Pass || command == Command::PutAside;
}

struct Stage : WindowFixture {
    explicit Stage(const QTemporaryDir& folder)
        : WindowFixture(folder), m_folder(folder), m_host(m_hostFolder)
    {
        action("Sound")->setChecked(false);
        QApplication::clipboard()->setText("a1 b2");
    }

    void beginGame()
    {
        press("Ctrl+P");
        if (table.isNetworkGameOn())
            return;
        type("h8");
        press("Ctrl+M");
    }

    void beginNetworkGame()
    {
        if (table.isNetworkGameOn())
            return press("Ctrl+Shift+H");
        m_host.network.begin(hostTicket());
        session.takeSeat(guestTicket(m_host.port()));
        QVERIFY(soon([this] { return table.link().isUp; }));
        m_host.play("h8");
        QVERIFY(soon([this] { return moves() == "h8"; }));
    }

    void beginMatch()
    {
        if (!shell().isPossible(Command::Match))
            return;
        const QSignalSpy started(&model, &GameModel::gameStarted);
        window.findChild<MatchMode*>()->start({{}, PlayerChoice::computer(2), PlayerChoice::computer(1)}, 2);
        QVERIFY(soon([&] { return !started.isEmpty(); }));
        press("Ctrl+M");
    }

    void beginRecord()
    {
        ++m_records;
        open(putFile(m_folder, QString("%1.sgf").arg(m_records), "(;B[hh](;W[jg])(;W[ih]))"));
        if (analyse().isInFront())
            type("c3");
    }

    void beginSetUp()
    {
        shell().run(Command::GoToPlay);
        press("Ctrl+U");
        if (analyse().isInFront())
            type("o15");
    }

    void beginReview()
    {
        QDir().mkpath(gamesFolder());
        open(putFile(m_folder, "games/reviewed.sgf",
                     bytesOf(QFINDTESTDATA("../stored/samples/games/reviewed.sgf"))));
        if (!analyse().isInFront())
            return;
        QVERIFY(shell().isOn(Command::Review));
        press("Home");
        type("o1");
        settle();
    }

    void beginPuzzle()
    {
        press("F9");
        if (!table.isNetworkGameOn())
            QVERIFY(soon([this] { return shell().isOn(Command::GoToPuzzles); }));
    }

    QByteArray stateOf(Place& place) const
    {
        if (const auto* practice = qobject_cast<PracticePlace*>(&place))
            return writeSgf(GameRecord::fromPosition(practice->exercise().position()));
        const GameModel& held = qobject_cast<BoardPlace*>(&place)->model();
        QByteArray state = writeSgf(held.record());
        if (&place == &analyse())
            return state + toQString(held.record().movesTo(held.currentNode())).toUtf8() +
                   QByteArray::number(tabs().front().history().depth());
        return state + (table.link().isUp ? "connected" : "");
    }

    /// Whether a record that has given way to another in its place can be had again.
    bool isKept(const Place& home, const GameRecord& record)
    {
        if (qobject_cast<const PracticePlace*>(&home))
            return true;
        settle();
        Games kept;
        for (int index = 0; index < tabs().count(); ++index) {
            tabs().show(index);
            kept << tabs().model().record();
        }
        for (const QFileInfo& file : QDir(gamesFolder()).entryInfoList(QDir::Files))
            kept << readRecordFile(file.filePath()).games;
        return std::ranges::any_of(
            kept, [&](const GameRecord& each) { return writeSgf(each) == writeSgf(record); });
    }

    QList<Way> ways()
    {
        const auto analysePlace = [this] { return &analyse(); };
        const QString path = putFile(m_folder, "other.sgf", "(;B[aa])");
        const auto dropping = [this](const QList<QUrl>& urls, const QString& text) {
            return [this, urls, text] {
                QMimeData data;
                data.setUrls(urls);
                data.setText(text);
                drop(data);
            };
        };
        QList<Way> all;
        for (const CommandRow& row : CommandRow::all()) {
            const Command command = row.command;
            const auto owner = [this, command] { return shell().ownerOf(command); };
            // The window's own commands, such as Quit and Help, belong to no place.
            if (row.has(CommandRow::IsMenu) || isWindowsOwn(command))
                continue;
            all << Way{row.text, [this, command] { shell().action(command)->trigger(); }, owner, command};
            for (const QKeySequence& keys : row.shortcuts())
                all << Way{keys.toString(), [this, keys] { press(keys.toString()); }, owner, command};
        }
        return all << Way{"a dropped file", dropping({QUrl::fromLocalFile(path)}, path), analysePlace}
                   << Way{"dropped moves", dropping({}, "h8"), analysePlace}
                   << Way{"the command line", [this, path] { window.openFile(path); }, analysePlace};
    }

    /// Closes dialogs and notices, and cancels long work.
    void calmDown()
    {
        settle();
        messages().dismiss();
        while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        if (QApplication::activeWindow() != &window)
            activate();
    }

private:
    bool isWindowsOwn(Command command) const
    {
        return shell().isPossible(command) && !shell().ownerOf(command);
    }

    const QTemporaryDir& m_folder;
    QTemporaryDir m_hostFolder;
    End m_host;
    int m_records = 0;
};

struct Activity {
    const char* name;
    void (Stage::*begin)();
};

constexpr std::array activities{
    Activity{"a game", &Stage::beginGame},    Activity{"a network game", &Stage::beginNetworkGame},
    Activity{"a match", &Stage::beginMatch},  Activity{"a record", &Stage::beginRecord},
    Activity{"a set-up", &Stage::beginSetUp}, Activity{"a review", &Stage::beginReview},
    Activity{"a puzzle", &Stage::beginPuzzle}};

} // namespace

/// Begins each activity after each other one, and then tries everything that the shell offers.
class ActivitiesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstIsUntouched_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        for (int first = 0; first < std::ssize(activities); ++first) {
            for (int second = 0; second < std::ssize(activities); ++second)
                QTest::addRow("%s, then %s", activities[first].name, activities[second].name)
                    << first << second;
        }
    }

    void theFirstIsUntouched()
    {
        QFETCH(int, first);
        QFETCH(int, second);
        const QTemporaryDir folder;
        Stage stage(folder);
        (stage.*activities[first].begin)();
        Place& home = *stage.shell().front();
        const QByteArray before = stage.stateOf(home);
        const bool isWithFriend = stage.table.isNetworkGameOn();
        const GameRecord record = stage.shown().record();

        (stage.*activities[second].begin)();
        Place& away = *stage.shell().front();
        if (&away == &home && !isWithFriend) {
            QVERIFY(stage.isKept(home, record));
            return;
        }
        QCOMPARE(stage.stateOf(home), before);

        for (const Way& way : stage.ways()) {
            stage.shell().show(away);
            // What the first activity's own place is told to do is meant to change it.
            const bool isItsOwn = way.owner() == &home;
            if (isItsOwn && (!isWithFriend || endsOrPlays(way.command)))
                continue;
            way.take();
            stage.calmDown();
            QVERIFY2(stage.stateOf(home) == before, qPrintable(way.name));
        }
    }
};

QTEST_MAIN(ActivitiesTest)
#include "tst_activities.moc"
