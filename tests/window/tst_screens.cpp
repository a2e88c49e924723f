#include "core/database/import.h"
#include "core/progress/progress_file.h"
#include "tests/net/ends.h"
#include "tests/support/files.h"
#include "tests/support/model_moves.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"
#include "tests/support/window_fixture.h"
#include "tests/window/text_check.h"
#include "ui/analyse/table/move_table_view.h"
#include "ui/kit/text_size.h"
#include "ui/place/widgets/moves_panel.h"
#include "ui/place/widgets/variation_tree.h"
#include "ui/play/widgets/join_dialog.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/practice/learn_home.h"
#include "ui/practice/practice_place.h"
#include "ui/practice/practice_sets.h"
#include "ui/practice/progress_page.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>

using namespace wuzi;
using namespace wuzi::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

struct Studio : WindowFixture {
    explicit Studio(const QTemporaryDir& ownFolder) : WindowFixture(ownFolder), folder(ownFolder)
    {
        shell().action(Command::Sound)->setChecked(false);
        shell().action(Command::Animation)->setChecked(false);
    }

    void play(const GamePlan& plan, const QString& moves)
    {
        model.start(test::newGame(plan, QDateTime::currentDateTime()));
        if (!moves.isEmpty())
            playAll(model, moves);
    }

    void playComputer(const QString& moves)
    {
        play({{.white = PlayerChoice::computer(5), .clock = *TimeControl::parse("5m+3s")}}, moves);
    }

    NewGamePanel& newGame(NewGamePanel::Opponent opponent)
    {
        shell().run(Command::NewGame);
        auto* panel = window.findChild<NewGamePanel*>();
        panel->chooseOpponent(opponent);
        return *panel;
    }

    void goTo(Command command, Command place) const
    {
        shell().run(command);
        QVERIFY(soon([&] { return shell().isOn(place); }));
    }

    /// Of someone who has practised for a week.
    void giveHistory() const
    {
        const QDate today = QDate::currentDate();
        Diary diary{.motifs = {{Motif::RightEnd, {6, 2}}}};
        for (int day = 0; day < 7; ++day) {
            diary.days << today.addDays(-day);
            diary.ratings[today.addDays(-day)] = 900 - 40 * day + 50 * (day % 3);
            diary.games[QString::number(day)] = {today.addDays(-day), 70 - 3 * day + 9 * (day % 2)};
            for (const QString& key : Course::get().lessons[day].keys)
                diary.solvedExercises << key;
            diary.addRepeat(Course::get().lessons[day].exercises.front(), today);
        }
        QCOMPARE(
            ProgressFile<Diary>(folder.filePath("learning.json")).add([&](Diary& stored) { stored = diary; }),
            "");
        putFile(folder, "puzzles.json", R"({"formatVersion":1,"rating":900,"attempts":{"00ff":"solved"}})");
    }

    /// A library at a position with many games, and with the findings of two engines.
    void openWorkbench()
    {
        QByteArray games;
        Discovery own{played("h8h9h6i10", {Rule::Renju})};
        for (const char column : std::string_view("defgijklm")) {
            for (const char* result : {"B+", "W+", "0", "B+"})
                games +=
                    QString(
                        "(;RU[renju]PB[Wang Li]PW[小明]RE[%1]DT[2024-11-03];B[hh];W[hg];B[hj];W[if];B[%2i])")
                        .arg(result)
                        .arg(column)
                        .toUtf8();
            own.moves.push_back({.chance = 0.6 - 0.03 * static_cast<double>(own.moves.size()),
                                 .depth = 21,
                                 .line = {Point{column - 'a', 6}, at("i9"), at("g6")}});
        }
        Discovery other = own;
        for (Finding& move : other.moves)
            move.engine = "Rapfi";
        workspace.database().keep(own);
        workspace.database().keep(other);
        workspace.database().waitUntilWritten();
        ImportResult result;
        Database::use(workspace.database().path(), Database::Access::Write, [&](Database& database) {
            importFiles(
                database, {putFile(folder, "club.sgf", games)}, {}, [](int /*percent*/) { return true; },
                result);
        });
        open(putFile(folder, "a.sgf",
                     "(;RU[renju];B[hh];W[hg];B[hj];W[if]C[One\ntwo\nthree](;B[mi];W[ig])(;B[gi]))"));
        press("End, PgUp, PgUp, Ctrl+3");
        QVERIFY(soon([this] {
            const auto* list = analyse().findChild<QAbstractItemView*>("gamesList");
            return list && list->model()->rowCount() == 36 && board().marks().size() == 9;
        }));
    }

    void waitForJobs()
    {
        settle();
        QVERIFY(soon([this] { return !messages().showsProgress(); }));
    }

    const QTemporaryDir& folder;
};

struct Screen {
    const char* name;
    std::function<void(Studio&)> show;
};

std::function<void(Studio&)> running(Command command)
{
    return [command](Studio& studio) { studio.shell().run(command); };
}

QList<Screen> screensOfPlay()
{
    using enum NewGamePanel::Opponent;
    return {
        {"first-start", [](Studio& /*studio*/) {}},
        {"game",
         [](Studio& studio) {
             studio.playComputer("h8 g10 h9 g9 h10 h11 h6 h7 g8 i8 i10 g11 a1 g12");
             studio.shell().run(Command::Hint);
             QVERIFY(soon([&] { return studio.window.findChild<QPushButton*>("hintOffer")->isVisible(); }));
             studio.shell().run(Command::Hint);
         }},
        {"won", [](Studio& studio) { studio.playComputer("h8 h9 i8 g7 j8 i9 k8 l8 g8"); }},
        {"resigned",
         [](Studio& studio) {
             studio.play({.blackName = "Ann", .whiteName = "小明"}, "h8 h9 i8");
             studio.shell().run(Command::Resign);
         }},
        {"two-players",
         [](Studio& studio) {
             studio.play({.assistance = {Stone::White, 2, true}}, "h8 h9 i8 g7 j8");
         }},
        {"protocol",
         [](Studio& studio) {
             studio.play({{.variant = {Rule::Standard}, .opening = {Protocol::Swap2}}}, "h8 h9 j9");
         }},
        {"new-game", [](Studio& studio) { studio.newGame(Computer); }},
        {"new-game-two",
         [](Studio& studio) {
             studio.newGame(SecondPlayer).findChildren<Segments*>().at(6)->button(1)->click();
         }},
        {"new-game-friend", [](Studio& studio) { studio.newGame(Friend); }},
        {"new-game-more",
         [](Studio& studio) {
             for (QPushButton* button : studio.newGame(Computer).findChildren<QPushButton*>()) {
                 if (buttonKindOf(button) == ButtonKind::Quiet)
                     button->click();
             }
         }},
        {"hosting", [](Studio& studio) { studio.session.takeSeat(hostTicket()); }},
    };
}

QList<Screen> screensOfOtherPlaces()
{
    return {
        {"review",
         [](Studio& studio) {
             studio.open(putFile(studio.folder, "a.sgf",
                                 bytesOf(QFINDTESTDATA("../stored/samples/games/reviewed.sgf"))));
             studio.shell().run(Command::NextMistake);
         }},
        {"analysis",
         [](Studio& studio) {
             studio.open(putFile(studio.folder, "a.sgf",
                                 "(;PB[Ann]PW[Li];B[hh](;W[hg];B[ig]C[A note])(;W[ig];B[gg]))"));
             studio.press("End, F5");
             QVERIFY(soon([&] { return !studio.board().marks().isEmpty(); }));
         }},
        {"workbench", [](Studio& studio) { studio.openWorkbench(); }},
        {"notice", [](Studio& studio) { studio.open(putFile(studio.folder, "cut.sgf", "(;B[hh];W[j")); }},
        {"set-up", running(Command::SetUp)},
        {"lesson",
         [](Studio& studio) {
             studio.goTo(Command::ContinueCourse, Command::GoToLearn);
             studio.shell().run(Command::NextMove);
             studio.type("j10");
             QVERIFY(soon([&] {
                 return studio.shell().action(Command::NextMove)->iconText() != PracticePlace::tr("Skip");
             }));
         }},
        {"demonstration",
         [](Studio& studio) {
             studio.settings.setValue("study/lessonId", "stop-four-three");
             studio.goTo(Command::ContinueCourse, Command::GoToLearn);
             studio.press("Shift+F2, Shift+F2");
         }},
        {"learn",
         [](Studio& studio) {
             studio.giveHistory();
             studio.goTo(Command::GoToLearn, Command::GoToLearn);
         }},
        {"progress",
         [](Studio& studio) {
             studio.giveHistory();
             studio.playComputer("h8 h9 a1 g9 a3 i9 a5 j9 a7 k9");
             studio.shell().run(Command::GoToMe);
             QVERIFY(soon([&] { return studio.window.findChild<ProgressPage*>() != nullptr; }));
         }},
        {"progress-empty",
         [](Studio& studio) {
             studio.shell().run(Command::GoToMe);
             QVERIFY(soon([&] { return studio.window.findChild<ProgressPage*>() != nullptr; }));
         }},
        {"moments",
         [](Studio& studio) {
             studio.playComputer("h8 h9 a1 g9 a3 i9 a5 j9 a7 k9");
             studio.shell().run(Command::Review);
             QVERIFY(QTest::qWaitFor([&] { return !textOf(studio, "momentQuestion").isEmpty(); }, 120'000));
         }},
        {"lesson-finished",
         [](Studio& studio) {
             studio.giveHistory();
             studio.settings.setValue("study/openLesson", QStringList{"attack-first", "5"});
             studio.window.findChild<PracticeSets*>()->resumeLearning();
             QVERIFY(soon([&] { return studio.shell().isOn(Command::GoToLearn); }));
         }},
        {"puzzle", [](Studio& studio) { studio.goTo(Command::GoToPuzzles, Command::GoToPuzzles); }},
        {"games",
         [](Studio& studio) {
             for (const QString& moves : QStringList{blackWins, whiteWins, "h8 h9 i9 g7"}) {
                 studio.playComputer(moves);
                 QTest::qWait(2);
             }
             studio.shell().run(Command::GoToGames);
             studio.waitForJobs();
         }},
    };
}

QList<Screen> dialogs()
{
    return {
        {"settings", running(Command::Settings)},
        {"people", running(Command::People)},
        {"host", running(Command::Host)},
        {"join",
         [](Studio& studio) {
             auto* dialog = new JoinDialog({}, studio.settings, &studio.window);
             dialog->markWrongCode("123456");
             openDialog(dialog);
         }},
        {"play-from-here", running(Command::PlayFromHere)},
        {"match", running(Command::Match)},
        {"details", running(Command::Details)},
        {"collection",
         [](Studio& studio) {
             studio.open(putFile(studio.folder, "a.sgf", "(;PB[Ann];B[hh])(;PW[Li];B[aa])"));
         }},
        {"encoding",
         [](Studio& studio) {
             studio.open(putFile(studio.folder, "a.sgf", "(;PB[Ann];B[hh])"));
             studio.shell().run(Command::Reopen);
         }},
        {"branch",
         [](Studio& studio) {
             studio.shell().run(Command::GoToAnalyse);
             studio.shell().run(Command::AnalyseBranch);
             QVERIFY(soon([] { return QApplication::activeModalWidget() != nullptr; }));
         }},
        {"sources",
         [](Studio& studio) {
             studio.openWorkbench();
             studio.shell().run(Command::Sources);
             QVERIFY(soon([] { return QApplication::activeModalWidget() != nullptr; }));
         }},
        {"export", running(Command::ExportPicture)},
        {"export-problems",
         [](Studio& studio) {
             studio.goTo(Command::GoToPuzzles, Command::GoToPuzzles);
             studio.shell().run(Command::ExportPicture);
         }},
        {"puzzle-set", running(Command::PuzzleSets)},
        {"rules", running(Command::Rules)},
        {"keys", running(Command::Keys)},
        {"about", running(Command::About)},
    };
}

const QList<Screen>& screens()
{
    static const QList<Screen> all = screensOfPlay() + screensOfOtherPlaces() + dialogs();
    return all;
}

} // namespace

/// Draws every screen and dialog. WUZI_SCREENS names a folder to keep the pictures in.
class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void aLongNameTakesTwoLines()
    {
        const int width = QFontMetrics(fontOfSize(TextSize::Body)).horizontalAdvance("Vladimir Sush");
        QCOMPARE(inTwoLines("Ann", TextSize::Body, width), QStringList{"Ann"});
        QCOMPARE(inTwoLines("Vladimir Sushkov", TextSize::Body, width).join(u'|'), "Vladimir|Sushkov");
    }

    void noTextIsCutOffOrOverlaps_data()
    {
        QTest::addColumn<int>("screen");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (int screen = 0; screen < std::ssize(screens()); ++screen) {
            for (const char* language : {"en", "zh_CN", "zh_TW"}) {
                for (const QSize size : {QSize(1366, 700), QSize(1920, 1080), QSize(700, 950)}) {
                    // Twice the scale changes only the rounding, so one size is enough.
                    if (qApp->devicePixelRatio() == 1 || size.width() == 1366)
                        QTest::addRow("%s-%s-%d", screens()[screen].name, language, size.width())
                            << screen << QString(language) << size;
                }
            }
        }
    }

    void noTextIsCutOffOrOverlaps()
    {
        QFETCH(int, screen);
        QFETCH(QString, language);
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        Studio studio(folder);
        studio.language.select(language);
        studio.window.resize(size);
        QCoreApplication::processEvents();
        screens()[screen].show(studio);

        const QString pictures = qEnvironmentVariable("WUZI_SCREENS");
        for (const auto& [command, name] :
             {std::pair{Command::LightColours, "light"}, {Command::DarkColours, "dark"}}) {
            studio.shell().run(command);
            QTest::qWait(1);
            QWidget* shown =
                QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &studio.window;
            // Layouts and scroll bars settle over several turns of the event loop.
            const bool isSound = QTest::qWaitFor([&] { return faultsOfText(*shown).isEmpty(); });
            const QPixmap picture = shown->grab();
            if (!pictures.isEmpty())
                QVERIFY(picture.save(QString("%1/%2-%3.png").arg(pictures, QTest::currentDataTag(), name)));
            QVERIFY2(isSound, qPrintable(faultsOfText(*shown).join("; ")));
        }
        QCOMPARE(studio.window.size(), size);
    }

    void theWorkbenchShowsEverythingAtOnce_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "zh_CN", "zh_TW"})
            QTest::newRow(language) << QString(language);
    }

    void theWorkbenchShowsEverythingAtOnce()
    {
        QFETCH(QString, language);
        const QTemporaryDir folder;
        Studio studio(folder);
        studio.language.select(language);
        // What a screen of 1366×768 leaves to a window.
        studio.window.resize(1366, 700);
        studio.openWorkbench();
        const QWidget& place = studio.analyse();
        const auto* moves = place.findChild<MoveTableView*>();
        const auto* games = place.findChild<QAbstractItemView*>("gamesList");
        const auto* tree = place.findChild<VariationTree*>();
        const auto* comment = place.findChild<MovesPanel*>()->findChild<QPlainTextEdit*>();
        const auto inView = [](const QAbstractScrollArea* area, int rowHeight) {
            return area->viewport()->visibleRegion().boundingRect().height() / rowHeight;
        };
        const auto rowsOf = [&](const QAbstractItemView* list) {
            return inView(list, list->visualRect(list->model()->index(0, 0)).height());
        };
        QTRY_VERIFY(rowsOf(moves) >= 8);
        QVERIFY2(rowsOf(games) >= 8, qPrintable(QString::number(rowsOf(games))));
        QVERIFY(inView(tree, tree->rectOf(studio.shown().currentNode()).height()) >= 4);
        QVERIFY(inView(comment, comment->fontMetrics().lineSpacing()) >= 3);
        QVERIFY(std::ranges::count(std::span(moves->rows()).first(std::min(rowsOf(moves), moves->count())),
                                   true, &MoveRow::isInRecord) == 2);

        const std::pair small(rowsOf(moves), rowsOf(games));
        studio.window.resize(1920, 1080);
        QTRY_VERIFY(rowsOf(moves) > small.first && rowsOf(games) > small.second);
    }

    void textStandsOutFromItsGround()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ground :
                 {theme.ground, theme.frame, theme.card, theme.accentTint, theme.errorTint}) {
                for (const QColor& ink : {theme.ink, theme.quietInk, theme.accent, theme.error})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
        }
    }

    void settingsChangeTheirLanguageWhileAButtonHasTheFocus()
    {
        const QTemporaryDir folder;
        Studio studio(folder);
        studio.shell().run(Command::Settings);
        QWidget* dialog = QApplication::activeModalWidget();
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        dialog->findChild<QDialogButtonBox*>()->buttons().first()->setFocus();
        studio.language.select("zh_CN");
        QTRY_COMPARE(dialog->windowTitle(), "设置");
    }

    // T12
    void theBoardKeepsHalfOfASmallWindow()
    {
        const QTemporaryDir folder;
        Studio studio(folder);
        studio.window.resize(640, 480);
        studio.playComputer("h8 h9");
        QTRY_VERIFY(studio.board().width() >= 320);
        QTRY_COMPARE(faultsOfText(studio.window).join("; "), "");
    }

    void aMessageDoesNotMoveTheBoard()
    {
        const QTemporaryDir folder;
        const WindowFixture program(folder);
        const auto place = [&] {
            return QRect(program.board().mapTo(&program.window, QPoint()), program.board().size());
        };
        const QRect before = place();
        const QString words = QString("many words ").repeated(50);
        ProgressRow job(program.messages());
        job.start(words, [] {});
        program.messages().showNotice(words);
        program.messages().object(words);
        QTest::qWait(1);
        QCOMPARE(place(), before);
    }
};

QTEST_MAIN(ScreensTest)
#include "tst_screens.moc"
