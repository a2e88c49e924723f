#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/records.h"
#include "ui/print/game_sheet.h"
#include "ui/print/sheet_output.h"
#include "ui/print/sheet_recipe.h"

#include <QFontMetricsF>
#include <QPrintEngine>
#include <QProcess>
#include <QTest>
#include <QXmlStreamReader>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const QByteArray commentedGame = "(;PB[张三]PW[Li]EV[Club cup]RE[B+R];B[hh];W[hg]C[直止];B[ig]TR[hh];W[gi])";
const QByteArray ownPuzzle = "(;AB[hh][ih][jh]AW[aa][ca][ea]PL[B]C[活三];B[gh])";

struct CupsEngine : QPrintEngine {
    static constexpr int optionsKey = 0xfe00;

    void setProperty(PrintEnginePropertyKey key, const QVariant& value) override { values[key] = value; }
    QVariant property(PrintEnginePropertyKey key) const override { return values.value(key); }
    bool newPage() override { return true; }
    bool abort() override { return true; }
    int metric(QPaintDevice::PaintDeviceMetric /*metric*/) const override { return 0; }
    QPrinter::PrinterState printerState() const override { return QPrinter::Idle; }

    QMap<int, QVariant> values;
};

QString textOn(const Sheet::Page& page)
{
    QStringList lines;
    for (const Sheet::Words& words : page.words)
        lines << words.text;
    return lines.join(u'\n');
}

bool staysOnPaper(const Sheet& sheet)
{
    const QRectF paper({}, sheet.size());
    const auto holds = [&](const Sheet::Words& words) {
        return paper.contains(QFontMetricsF(words.font).boundingRect(words.text).translated(words.start));
    };
    return std::ranges::all_of(sheet.pages, [&](const Sheet::Page& page) {
        return std::ranges::all_of(page.words,
                                   [&](const auto& words) { return words.text.isEmpty() || holds(words); }) &&
               std::ranges::all_of(page.figures,
                                   [&](const auto& figure) { return paper.contains(figure.place); });
    });
}

/// Runs the program with no display, and gives its exit status.
int runWuzi(const QTemporaryDir& folder, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
        environment.remove(variable);
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(variable, folder.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(WUZI_PROGRAM, arguments);
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return hasExited ? process.exitCode() : -1;
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void numbersBeginAtAnyMove()
    {
        const GameRecord game = sgfGame(commentedGame);
        const NodeId end = game.tree.endOfLine(NodeId::Root);
        QVERIFY(Diagram::of(game, end, 3).numbers == (std::map<Point, int>{{at("i9"), 3}, {at("g7"), 4}}));
        QVERIFY(Diagram::of(game, end, std::nullopt).numbers.empty());
    }

    void cupsIsNotAskedToPickThePagesAgain()
    {
        CupsEngine engine;
        engine.values[CupsEngine::optionsKey] =
            QStringList{"number-up", "2", "page-ranges", "3-4,7", "page-set", "odd"};
        SheetOutput::withholdPageListFromCups(engine);
        QCOMPARE(engine.values[CupsEngine::optionsKey].toStringList().join(u' '), "number-up 2 page-set odd");
    }

    void croppingKeepsEveryStoneAndMark()
    {
        const GameRecord game = sgfGame("(;B[hh]TR[ha])");
        const Diagram diagram = Diagram::of(game, game.tree.endOfLine(NodeId::Root), 1);
        QCOMPARE(diagram.region({}), QRect(0, 0, 15, 15));
        const QRect cropped = diagram.region({.isCropped = true});
        QVERIFY(cropped.width() < 15 && cropped.contains(7, 7) && cropped.contains(7, 0));
    }

    void usersTextStaysTextInSvg()
    {
        const QString caption = "<b>黑</b> & \"x\"";
        const GameRecord game = sgfGame("(;B[hh]LB[aa:<&])");
        const Diagram diagram = Diagram::of(game, game.tree.endOfLine(NodeId::Root), 1);
        QXmlStreamReader xml(SheetOutput::svg(diagramSheet(diagram, caption + u'\x01', {})));
        QString texts;
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isStartElement() && xml.name() == u"text")
                texts += xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY2(texts.contains(caption) && texts.contains("<&"), qPrintable(texts));
    }

    void aGameSheetHasItsHeadingAndComments()
    {
        const Sheet sheet = GameSheet::of(sgfGame(commentedGame), true, QPageSize(QPageSize::A4), {});
        QCOMPARE(sheet.pages.size(), 1U);
        const QString text = textOn(sheet.pages.front());
        for (const char* part :
             {"张三 (Black) – Li (White)", "Club cup", "直止", "Diagram 1: moves 1–3", "move 4"})
            QVERIFY2(text.contains(part), qPrintable(text));
    }

    void longCommentsFlowOntoFurtherPages()
    {
        GameRecord game = sgfGame(commentedGame);
        game.tree.setValue(game.tree.firstChild(NodeId::Root), "C",
                           QString("很长 word").repeated(1500) + " END");
        const Sheet sheet = GameSheet::of(game, true, QPageSize(QPageSize::Letter), {});
        QVERIFY(sheet.pages.size() > 1 && staysOnPaper(sheet));
        QVERIFY(
            std::ranges::any_of(sheet.pages, [](const auto& page) { return textOn(page).contains("END"); }));
    }

    void problemsFillTheirPagesAndAnswersComeLast()
    {
        const Problems problems(12, Problem::of(Puzzle::fromRecord(sgfGame(ownPuzzle))));
        for (const int perPage : ProblemSheet::countsPerPage) {
            for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
                const Sheet sheet = ProblemSheet::of(problems, {"Week 1", perPage}, QPageSize(paper), {});
                QCOMPARE(std::ssize(sheet.pages), 12 / perPage + 1);
                QCOMPARE(std::ssize(sheet.pages.front().figures), perPage);
                QVERIFY(staysOnPaper(sheet));
                QVERIFY(!textOn(sheet.pages.front()).contains("g8") &&
                        textOn(sheet.pages.back()).contains("g8"));
            }
        }
        const Problems tooMany(Problem::most + 1, problems.front());
        QVERIFY(ProblemSheet::of(tooMany, {}, {}, {}).refusal.contains("at most 600"));
    }

    void ownMistakesMakeASheet()
    {
        SheetRecipe recipe{
            {.kind = ExportChoice::Kind::ProblemSet, .selection = {ExportChoice::Source::Mistakes}}};
        QVERIFY(recipe.make().refusal.contains("no mistakes"));
        Diary diary;
        diary.addRepeat(shippedPuzzles().front(), QDate(2026, 3, 1));
        recipe.repeats = diary.repeats.values();
        QCOMPARE(recipe.make().pages.at(0).figures.size(), 1U);
    }

    void anExportedSetWithoutARuleTakesTheOneThatIsPlayed()
    {
        const QTemporaryDir folder;
        putFile(folder, "set.sgf", ownPuzzle);
        QVERIFY(QDir(folder.path()).mkdir("wuzi"));
        for (const char* name : {"wuzi/wuzi.conf", "wuzi/wuzi.ini"})
            putFile(folder, name, "[newGame]\nrule=renju\nsize=15\n");
        // The heading names the rule. Two PDFs of one sheet differ in their dates, but not in length.
        const auto lengthWith = [&](const QStringList& options) -> qsizetype {
            const int status = runWuzi(folder, QStringList{"--export", "set.pdf", "set.sgf"} + options);
            return status == 0 ? bytesOf(folder.filePath("set.pdf")).size() : 0;
        };
        const qsizetype unstated = lengthWith({});
        QCOMPARE(lengthWith({"--rule", "renju"}), unstated);
        QVERIFY(lengthWith({"--rule", "freestyle"}) != unstated);
    }

    void theExtensionNamesTheFormat()
    {
        const QTemporaryDir folder;
        putFile(folder, "game.sgf", commentedGame);
        putFile(folder, "set.sgf", ownPuzzle.repeated(7));
        for (const auto& [name, start] :
             {std::pair{"图.PNG", "\x89PNG"}, {"d.svg", "<?xml"}, {"d.pdf", "%PDF"}}) {
            QCOMPARE(runWuzi(folder, {"--export", name, "game.sgf"}), 0);
            QVERIFY(bytesOf(folder.filePath(name)).startsWith(start));
        }
        QCOMPARE(runWuzi(folder, {"--export", "set.pdf", "set.sgf"}), 0);
        QVERIFY(bytesOf(folder.filePath("set.pdf")).contains("/Count 3"));

        QCOMPARE(runWuzi(folder, {"--export", "d.jpg", "game.sgf"}), 2);
        QCOMPARE(runWuzi(folder, {"--export", "e.png", "absent.sgf"}), 1);
        QVERIFY(!QFile::exists(folder.filePath("d.jpg")) && !QFile::exists(folder.filePath("e.png")));
    }
};

QTEST_MAIN(SheetsTest)
#include "tst_sheets.moc"
