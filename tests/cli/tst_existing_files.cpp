#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QRegularExpression>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// Each command, with ? in one of its path arguments. A name after the ? is the extension that the argument
/// must have, which a user's file can have by mistake. in.sgf and own.sqlite exist, and new.* do not.
const QStringList commandLines{
    "info ?",
    "convert ? new.sgf",
    "convert in.sgf ?",
    "convert in.sgf ?.psq",
    "convert in.sgf ? new.sgf",
    "convert in.sgf in.sgf ?",
    "play ?",
    "judge ?",
    "solve h8a1i8a3j8a5 --proof ?",
    "solve h8a1i8a3j8a5 --proof ?.sgf",
    "solve h8a1i8a3j8a5 --proof ?.wzproof",
    "check-proof ?",
    "check-proof ?.wzproof",
    "solve h8a1i8a3j8a5 --database ?",
    "review ? --time 0.01",
    "review in.sgf --engine ?",
    "analyse --tree ? --time 0.01",
    "analyse h8 --time 0.01 --engine ?",
    "analyse h8 --time 0.01 --database ?",
    "prepare h8h9h6 --rule renju --opening soosorv-8 --time 0.01 --database ?",
    "explore h8 --database ?",
    "explore h8 --collection ?",
    "import ?",
    "import ?.db",
    "import in.sgf --database ?",
    "export ? --database own.sqlite",
    "export new.db --database ?",
    "export ? --database ?",
    "collections --database ?",
    "collections --remove ? --database own.sqlite",
    "collections --remove none --database ?",
    "sources --database ?",
    "sources --remove ? --database own.sqlite",
    "sources --remove none --database ?",
    "match --engine ? --engine computer:1",
    "match --engine computer:1 --engine computer:1 --games 1 --time 0.01 --openings ?",
    "match --engine computer:1 --engine computer:1 --games 1 --time 0.01 --sgf ?",
    "bench ?",
    "wuzi --export new.png ?",
    "wuzi --export ? in.sgf",
    "wuzi --export ?.png in.sgf",
    "wuzi --export ?.svg in.sgf",
    "wuzi --export ?.pdf in.sgf",
    "wuzi --export ?.svg ?.svg"};

/// These are there to add to the database of Wuzi's that they are given.
bool addsToDatabase(const QString& line)
{
    static const QRegularExpression adding(R"(^(solve|analyse|prepare|import) .*--database \?)");
    return line.contains(adding);
}

/// Returns the exit status, or -1 after a crash or a hang, and standard error.
std::pair<int, QString> runIn(const QTemporaryDir& folder, QStringList arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, folder.filePath("home"));
    // An export needs no display, and wuzi.exe has no offscreen platform.
    environment.remove("QT_QPA_PLATFORM");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    const bool isWindow = arguments.first() == u"wuzi";
    process.start(isWindow ? WUZI_PROGRAM : WUZI_CLI, arguments.mid(isWindow ? 1 : 0));
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardError()};
}

const QByteArray annotatedGame = "(;RU[renju]PB[Cy]PW[Di]RE[W+R]C[a year of notes];B[hh];W[ig];B[jj])";

QByteArray storedDatabase()
{
    return bytesOf(QFINDTESTDATA("../stored/samples/positions.sqlite"));
}

void putInputs(const QTemporaryDir& folder)
{
    putFile(folder, "in.sgf", "(;B[hh];W[hg])");
    putFile(folder, "own.sqlite", storedDatabase());
}

} // namespace

class ExistingFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsListed()
    {
        static const QRegularExpression command(R"(^  ([a-z-]+)  +\S)", QRegularExpression::MultilineOption);
        int count = 0;
        for (const QRegularExpressionMatch& match : command.globalMatch(runCli({"--help"}).out)) {
            const QString name = match.captured(1);
            if (name.startsWith(u'-'))
                continue;
            QVERIFY2(!commandLines.filter(QRegularExpression(u'^' + name + u' ')).isEmpty(),
                     qPrintable(name));
            ++count;
        }
        QVERIFY(count >= 12);
    }

    void noCommandChangesThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("mine.sgf") << annotatedGame;
        QTest::newRow("mine.lib") << QByteArray::fromHex(
            "ff52656e4c6962ff0304 ffffffffffffffffffff 7800 6840");
        QTest::newRow("mine.db") << QByteArray::fromHex(
            "01000000 0500 000f0f0707 0a00 6c25752700 6e6f746573");
        QTest::newRow("mine.sqlite") << storedDatabase();
    }

    void noCommandChangesThem()
    {
        QFETCH(QByteArray, bytes);
        const QString name = QTest::currentDataTag();
        static const QRegularExpression extension(R"(\?(\.\w+)?)");
        for (const QString& line : commandLines) {
            if (name == u"mine.sqlite" && addsToDatabase(line))
                continue;
            const QTemporaryDir folder;
            putInputs(folder);
            const QString suffix = extension.match(line).captured(1);
            const QString path = putFile(folder, name + suffix, bytes);
            const int status = runIn(folder, QString(line).replace(u'?', name).split(u' ')).first;
            QVERIFY2(status >= 0 && bytesOf(path) == bytes, qPrintable(line));
            QVERIFY2(QDir(folder.path()).entryList({"mine*"}).size() == 1, qPrintable(line));
        }
    }

    void theRefusalNamesForceWhichThenReplaces()
    {
        for (const QString line : {"convert in.sgf mine.sgf", "solve h8a1i8a3j8a5 --proof mine.sgf",
                                   "export mine.sgf --database own.sqlite"}) {
            const QTemporaryDir folder;
            putInputs(folder);
            const QString path = putFile(folder, "mine.sgf", annotatedGame);
            const auto [status, error] = runIn(folder, line.split(u' '));
            QVERIFY2(status == 1 && error.contains("--force"), qPrintable(line));
            QCOMPARE(runIn(folder, line.split(u' ') << "--force").first, 0);
            QVERIFY(bytesOf(path) != annotatedGame);
        }
    }

    void aPictureIsReplaced()
    {
        const QTemporaryDir folder;
        putInputs(folder);
        putFile(folder, "other.sgf", annotatedGame);
        for (const QString name : {"a.png", "a.svg", "a.pdf"}) {
            const QString path = putFile(folder, name, "old");
            QCOMPARE(runIn(folder, {"wuzi", "--export", name, "in.sgf", "--caption", "(;B[hh])"}).first, 0);
            const QByteArray first = bytesOf(path);
            QCOMPARE(runIn(folder, {"wuzi", "--export", name, "other.sgf"}).first, 0);
            QVERIFY(first != "old" && bytesOf(path) != first);
        }
    }
};

QTEST_GUILESS_MAIN(ExistingFilesTest)
#include "tst_existing_files.moc"
