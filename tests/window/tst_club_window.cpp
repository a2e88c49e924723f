#include "core/client/engine_player.h"
#include "tests/match/fake_engine.h"
#include "tests/support/new_game.h"
#include "tests/support/positions.h"
#include "tests/support/window_fixture.h"
#include "ui/play/match_mode.h"
#include "ui/play/widgets/clock_editor.h"
#include "ui/play/widgets/match_dialog.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/settings/engine_tools.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSpinBox>

#include <ranges>

using namespace wuzi;
using namespace wuzi::test;

namespace {

constexpr int patience = 120'000;

PlayerFactory realPlayers(QSettings& settings)
{
    return allPlayers(settings, {});
}

} // namespace

class ClubWindowTest : public QObject {
    Q_OBJECT

private slots:
    void anOpeningIsPlayedByKeyboardAndSurvivesARestart()
    {
        const QTemporaryDir folder;
        {
            WindowFixture program(folder);
            program.model.start(newGame(GameSetup{.variant = {Rule::Renju}, .opening = {Protocol::Soosorv}}));
            program.type("h8");
            QCOMPARE(program.board().describe(at("i9")), "i9, empty, allowed");
            QCOMPARE(program.board().describe(at("j9")), "j9, empty");
            program.type("i9 j6");
            program.press("Tab, Return");
            QCOMPARE(program.table.nameOf(Stone::Black), "Player 2");
            program.type("g8 2");
            program.press("Return");
            program.type("g7");
        }
        const WindowFixture program(folder);
        QCOMPARE(program.table.nameOf(Stone::Black), "Player 2");
        QCOMPARE(program.board().describe(at("g7")), "g7, empty, offered");
        program.type("g6");
        program.press("Ctrl+Z");
        QCOMPARE(program.window.findChild<QLabel*>("openingTask")->text(),
                 "Offer fifth move 2 of 2. No two may be symmetric.");
        program.type("j9 j9");
        QCOMPARE(program.moves(), "h8i9j6g8j9");
        QVERIFY(!program.window.findChild<QLabel*>("openingTask")->isVisible());
    }

    void aTypedPointMakesNoChoiceAndDeclaresNoNumber()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.model.start(newGame(GameSetup{.variant = {Rule::Renju}, .opening = {Protocol::Soosorv}}));
        program.type("h8 i9 j6");
        program.press("G, 8, Return");
        QCOMPARE(program.model.opening().step().kind, OpeningStep::Kind::Choose);
        program.press("Return");
        program.type("g8");
        program.press("G, 7, Return");
        QCOMPARE(program.model.opening().step().kind, OpeningStep::Kind::Declare);
    }

    void aGameResumedAtItsDeclarationOffersEveryNumber()
    {
        const QTemporaryDir folder;
        {
            WindowFixture program(folder);
            program.model.start(newGame(GameSetup{.variant = {Rule::Renju}, .opening = {Protocol::Soosorv}}));
            program.type("h8 i9 j6");
            program.press("Return");
            program.type("g8");
        }
        const WindowFixture program(folder);
        QCOMPARE(program.model.opening().step().kind, OpeningStep::Kind::Declare);
        const auto* number =
            program.window.findChild<QLabel*>("openingTask")->parent()->findChild<QSpinBox*>();
        QVERIFY(number->isVisible());
        QCOMPARE(std::pair(number->minimum(), number->maximum()), std::pair(1, 8));
    }

    void anEngineIsTestedAddedAndPlayed()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        auto* tools = program.window.findChild<EngineTools*>();
        tools->addEngine(folder.filePath("settings.ini"));
        QTRY_VERIFY_WITH_TIMEOUT(
            program.messages().notice().startsWith("settings.ini was not added. It cannot be started"),
            patience);
        tools->addEngine(fakeEngine(folder, "any name"));
        QTRY_COMPARE_WITH_TIMEOUT(KnownEngines(program.settings).names(), QStringList("Fake <b>&"), patience);

        program.model.start(newGame(GameSetup{.white = *PlayerChoice::parse("engine:Fake <b>&")}));
        program.type("h8");
        QTRY_COMPARE_WITH_TIMEOUT(program.moves(), "h8a15", patience);
        program.action("Show the log")->trigger();
        const QString log = program.window.findChild<QPlainTextEdit*>("engineLog")->toPlainText();
        QVERIFY(log.contains("Fake <b>& ← 7,7,2") && !log.contains(u'\x1b'));
    }

    void aCrashOrAnUnknownEngineLosesThatGameOnly()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        KnownEngines(program.settings).add("Brittle", fakeEngine(folder, "crashes"));
        const QString unlisted = fakeEngine(folder, "plain");
        for (const auto& [name, reason] : {std::pair{QString("Brittle"), "It crashed."},
                                           {unlisted, "It is not among the engines that have been added."}}) {
            program.model.start(newGame(GameSetup{.black = *PlayerChoice::parse("engine:" + name)}));
            QTRY_COMPARE_WITH_TIMEOUT(program.model.outcome().winner, Stone::White, patience);
            QCOMPARE(program.messages().notice(), name + " loses this game. " + reason);
        }
    }

    void byoYomiAloneMayHaveNoMainTime()
    {
        QWidget page;
        auto* editor = new ClockEditor(*new QFormLayout(&page));
        editor->setControl(TimeControl::parse("0m+3x30s").value());
        QCOMPARE(editor->control().toString(), "0m+3x30s");
        page.findChild<QComboBox*>()->setCurrentText("Sudden death");
        QCOMPARE(editor->control().toString(), "10m");
    }

    void theFieldsOfAChosenClockComeIntoView()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        NewGamePanel panel({}, NewGamePanel::Purpose::AnyGame, program.workspace, nullptr);
        panel.resize(QSize(30, 20) * panel.fontMetrics().height());
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        const QList<QPushButton*> buttons = panel.findChildren<QPushButton*>();
        (*std::ranges::find(buttons, QString("More options"), &QPushButton::text))->click();
        const QList<QComboBox*> boxes = panel.findChildren<QComboBox*>();
        QComboBox* clock =
            *std::ranges::find_if(boxes, [](const QComboBox* box) { return box->findText("Byo-yomi") >= 0; });
        auto* area = panel.findChild<QScrollArea*>();
        QTRY_VERIFY(area->verticalScrollBar()->maximum() > 0);
        QCoreApplication::processEvents();
        // The clock is then the last row in sight.
        area->verticalScrollBar()->setValue(0);
        area->ensureWidgetVisible(clock, 0, 0);

        QTest::keyClick(clock, Qt::Key_End);
        QCOMPARE(clock->currentText(), "Byo-yomi");
        const QList<QSpinBox*> numbers = panel.findChildren<QSpinBox*>();
        const QWidget* periods = *std::ranges::find(numbers, TimeControl::mostPeriods, &QSpinBox::maximum);
        const auto isInView = [area](const QWidget* field) {
            const int top = field->mapTo(area->viewport(), QPoint()).y();
            return field->isVisible() && top >= 0 && top + field->height() <= area->viewport()->height();
        };
        QTRY_VERIFY(periods->y() > clock->y() && isInView(periods) && isInView(clock));
    }

    void theMatchDialogOffersTheLastMatch()
    {
        const QTemporaryDir folder;
        const GameSetup last{{Rule::Standard, 20},
                             PlayerChoice::computer(2),
                             PlayerChoice::computer(1),
                             {Protocol::Balanced},
                             {.periods = 1, .period = std::chrono::milliseconds(2500)}};
        for (const bool isFirst : {true, false}) {
            const WindowFixture program(folder);
            program.action("Play a match")->trigger();
            auto* dialog = program.window.findChild<MatchDialog*>();
            if (isFirst)
                dialog->showMatch(last, 6);
            QCOMPARE(dialog->setup(), last);
            QCOMPARE(dialog->games(), 6);
            dialog->accept();
        }
    }

    void aMatchPlaysAnOpeningWithBothColours()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        std::vector<GameRecord> games;
        connect(&program.model, &GameModel::gameEnded, [&] { games.push_back(program.model.record()); });
        program.window.findChild<MatchMode*>()->start(
            {{}, PlayerChoice::computer(2), PlayerChoice::computer(1), {Protocol::Balanced}}, 2);
        QTRY_VERIFY_WITH_TIMEOUT(
            program.window.findChild<QLabel*>("matchScore")->text().contains("ended after 2 of 2"), patience);
        QCOMPARE(program.window.findChild<QLabel*>("matchScore")->text().count("Elo"), 2);
        QCOMPARE(games[0].playerName(Stone::Black), games[1].playerName(Stone::White));
        QVERIFY(std::ranges::equal(games[0].mainLine() | std::views::take(5),
                                   games[1].mainLine() | std::views::take(5)));
    }

    void newGameOpensWhileAMatchWaitsBehindAnotherPlace()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        QSignalSpy endings(&program.model, &GameModel::gameEnded);
        auto* match = program.window.findChild<MatchMode*>();
        match->start({{}, PlayerChoice::computer(2), PlayerChoice::computer(1), {Protocol::Balanced}}, 2);
        QVERIFY(endings.wait(patience));
        program.shell().run(Command::GoToAnalyse);
        QTest::qWait(static_cast<int>(2 * MatchMode::pauseBetweenGames.count()));
        program.shell().run(Command::NewGame);
        QVERIFY(program.window.findChild<NewGamePanel*>()->isVisible());
    }

    void newGameOffersNothingOfAMatch()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        const GameSetup own{.white = PlayerChoice::computer(1)};
        program.session.start({own});
        program.window.findChild<MatchMode*>()->start({{Rule::Renju},
                                                       PlayerChoice::computer(2),
                                                       PlayerChoice::computer(3),
                                                       {},
                                                       {std::chrono::minutes(1)}},
                                                      2);
        QTRY_COMPARE(program.table.setup().variant.rule, Rule::Renju);
        program.shell().run(Command::NewGame);
        const auto* panel = program.window.findChild<NewGamePanel*>();
        QCOMPARE(panel->plan().setup, own);
        QVERIFY(panel->findChild<QLabel*>("otherClock")->isHidden());
        QVERIFY(panel->findChild<QLabel*>("otherRules")->isHidden());
    }

    void newGameNamesTermsThatHaveNoButton()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder);
        program.session.start({{.variant = {Rule::Standard, 19}, .clock = {std::chrono::minutes(7)}}});
        program.shell().run(Command::NewGame);
        const auto* clock = program.window.findChild<QLabel*>("otherClock");
        QVERIFY(clock->isVisible() && program.window.findChild<QLabel*>("otherRules")->isVisible());
        QCOMPARE(clock->text(), "Custom clock: 7 min");
    }

    void theCardsCountOnlyThePresentMatch()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        for (int match = 0; match < 2; ++match) {
            int decided = 0;
            const QObject listener;
            connect(&program.model, &GameModel::gameEnded, &listener,
                    [&] { decided += program.model.outcome().winner == Stone::None ? 0 : 1; });
            program.window.findChild<MatchMode*>()->start(
                {{}, PlayerChoice::computer(4), PlayerChoice::computer(1), {Protocol::Balanced}}, 2);
            QTRY_VERIFY_WITH_TIMEOUT(
                program.window.findChild<QLabel*>("matchScore")->text().contains("ended after 2 of 2"),
                patience);
            QCOMPARE(program.table.wins(Stone::Black) + program.table.wins(Stone::White), decided);
        }
    }

    void whateverEndsAMatchGivesItsScore()
    {
        const QTemporaryDir folder;
        const auto beginMatch = [](const WindowFixture& program) {
            const QSignalSpy started(&program.model, &GameModel::gameStarted);
            program.window.findChild<MatchMode*>()->start(
                {{}, PlayerChoice::computer(2), PlayerChoice::computer(1), {Protocol::Balanced}}, 4);
            QTRY_VERIFY(!started.isEmpty());
            QCOMPARE(program.messages().notice(), "");
        };
        {
            WindowFixture program(folder);
            beginMatch(program);
            program.shell().run(Command::PlayAgain);
            QVERIFY(program.messages().notice().startsWith("The match has been stopped. After 0 of 4 games"));
            beginMatch(program);
            QVERIFY(!program.window.close());
            QVERIFY(program.window.findChild<QMessageBox*>()->text().contains("After 0 of 4 games"));
            const QVariantMap stored = program.settings.value("match/running").toList().value(1).toMap();
            QCOMPARE(stored.value("games").toInt(), 4);
            QVERIFY(PlayerChoice::parse(stored.value("first").toString()).has_value());
        }
        QVERIFY(WindowFixture(folder).messages().notice().contains("was closed. After 0 of 4 games"));
        QCOMPARE(WindowFixture(folder).messages().notice(), "");
    }

    void aMatchGoesOnBehindTheNewGamePanel()
    {
        const QTemporaryDir folder;
        WindowFixture program(folder, realPlayers);
        QSignalSpy endings(&program.model, &GameModel::gameEnded);
        program.window.findChild<MatchMode*>()->start(
            {{}, PlayerChoice::computer(2), PlayerChoice::computer(1), {Protocol::Balanced}}, 2);
        QVERIFY(endings.wait(patience));
        program.shell().run(Command::NewGame);
        const QPointer<NewGamePanel> panel = program.window.findChild<NewGamePanel*>();
        QSignalSpy started(&program.model, &GameModel::gameStarted);
        QVERIFY(started.wait(patience));
        QVERIFY(panel && panel->isVisible());
        program.shell().run(Command::PlayAgain);
        QVERIFY(!panel || !panel->isVisible());
    }
};

QTEST_MAIN(ClubWindowTest)
#include "tst_club_window.moc"
