#include "core/game/opening_wording.h"
#include "core/rules/notation.h"
#include "core/study/forced_wins.h"
#include "core/study/threats.h"
#include "ui/help/protocols_page.h"
#include "ui/help/rules_page.h"
#include "ui/help/shapes_page.h"

#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>

using namespace wuzi;

namespace {

HelpDiagram shapeNamed(const QString& name)
{
    for (const HelpSection& section : ShapesPage::sections()) {
        for (const HelpDiagram& diagram : section.diagrams) {
            if (diagram.name == name)
                return diagram;
        }
    }
    qFatal("The glossary has no %s", qPrintable(name));
}

/// Fours first: "4" for a four, "O" for an open four and "3" for an open three.
QString threatsOf(const Position& position, Stone colour)
{
    QString threats;
    for (const LineShape& threat : standingThreats(position, colour))
        threats += "34O"[static_cast<int>(threat.kind) - static_cast<int>(LineShape::Kind::OpenThree)];
    return threats;
}

/// Whether the protocol lets the diagram come about, with any choice and number where one is asked for.
bool allows(Opening opening, Position position, std::span<const Move> moves, std::span<const Move> offers)
{
    using enum OpeningAct::Kind;
    if (moves.empty() && offers.empty())
        return opening.isOver() || opening.offers().empty() || opening.step().kind == OpeningStep::Kind::Pick;
    const std::array acts{moves.empty() ? OpeningAct{Offer, offers.front().point()}
                                        : OpeningAct{Place, moves.front().point()},
                          OpeningAct{Stay}, OpeningAct{Alternative},
                          OpeningAct{.kind = Declare, .number = static_cast<int>(offers.size())}};
    return !opening.isOver() && std::ranges::any_of(acts, [&](const OpeningAct& act) {
        if (opening.check(position, act))
            return false;
        Opening next = opening;
        next.apply(act);
        if (act.kind == Place)
            return allows(next, afterMove(position, act.point), moves.subspan(1), offers);
        return allows(next, position, moves, offers.subspan(act.kind == Offer ? 1 : 0));
    });
}

HelpPage rulesPage()
{
    return RulesPage::make(BoardTheme::builtIn().constFirst(), 1);
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void shapesAreWhatTheyAreCalled_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        const auto row = [](const char* name, const char* black, const char* white = "") {
            QTest::newRow(name) << black << white;
        };
        row("Open two", "");
        row("Split two", "");
        row("Closed two", "");
        row("Open three", "3");
        row("Split three", "3");
        row("Closed three", "");
        row("Four", "4");
        row("Split four", "4");
        row("Open four", "O");
        row("Four-three", "43");
        row("Double-three", "33");
        row("Double-four", "44");
        row("Win by fours (VCF)", "O");
        row("Win by threats (VCT)", "33");
        row("Quiet threat", "");
        row("Counter-four", "3", "4");
        row("Foul trap", "", "4");
    }

    void shapesAreWhatTheyAreCalled()
    {
        const Position position = shapeNamed(QTest::currentDataTag()).position();
        QTEST(threatsOf(position, Stone::Black), "black");
        QTEST(threatsOf(position, Stone::White), "white");
    }

    void tacticsWork()
    {
        const auto winsBy = [](const Position& position, WinBy means) {
            return !findForcedWin(position, means, {.nodes = 100'000}).line.empty();
        };
        const auto before = [](const QString& name) {
            HelpDiagram diagram = shapeNamed(name);
            diagram.moves = "";
            return diagram.position();
        };
        QVERIFY(winsBy(before("Win by fours (VCF)"), WinBy::Fours));
        QVERIFY(winsBy(before("Win by threats (VCT)"), WinBy::Threats));
        QVERIFY(!winsBy(before("Win by threats (VCT)"), WinBy::Fours));
        QVERIFY(winsBy(shapeNamed("Quiet threat").position(), WinBy::Fours));
        QVERIFY(!winsBy(before("Quiet threat"), WinBy::Fours));
        const Position trap = shapeNamed("Foul trap").position();
        QVERIFY(trap.foulAt(winningPoints(trap, Stone::White).at(0)));
    }

    void everyProtocolIsShownAsTheRefereeRunsIt()
    {
        const QList<HelpSection> sections = ProtocolsPage::sections();
        for (const Protocol protocol : std::span(allProtocols).subspan(1)) {
            const QString name = OpeningWording::name({protocol});
            const auto section = std::ranges::find(sections, name, &HelpSection::heading);
            QVERIFY2(section != sections.end(), qPrintable(name));
            QCOMPARE(section->diagrams.isEmpty(), protocol == Protocol::Balanced);
            for (const HelpDiagram& diagram : section->diagrams) {
                QVERIFY2(allows(Opening(protocol), Position({Rule::Freestyle, HelpDiagram::boardSize}),
                                parseMoves(diagram.moves).moves, parseMoves(diagram.offers).moves),
                         qPrintable(name + ": " + diagram.caption));
            }
        }
    }

    void namesTheOpeningsThatItShows()
    {
        const QList<HelpDiagram> diagrams = ProtocolsPage::sections().constLast().diagrams;
        QCOMPARE(diagrams.size(), 2);
        for (const HelpDiagram& diagram : diagrams) {
            constexpr int margin = (defaultBoardSize - HelpDiagram::boardSize) / 2;
            std::vector<Move> moves = parseMoves(diagram.moves).moves;
            for (Move& move : moves)
                move = move.point() + Direction{margin, margin};
            QVERIFY(
                diagram.caption.contains(RenjuOpening::of(moves, defaultBoardSize).value().code() + u','));
        }
    }

    void turnsThePagesByKeyboard()
    {
        HelpDialog dialog(rulesPage(), nullptr);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto* tabs = dialog.findChild<QTabWidget*>();
        const auto shown = [&] { return qobject_cast<QTextBrowser*>(tabs->currentWidget()); };
        QVERIFY(shown()->hasFocus() && shown()->toPlainText().contains("How to play"));
        QVERIFY(qobject_cast<QTextBrowser*>(tabs->widget(1))->document()->isEmpty());

        QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(shown()->hasFocus() && shown()->toPlainText().contains("Split three"));
        QCOMPARE(shown()->toHtml().count("<img"), 17);

        QTest::keyClick(dialog.focusWidget(), Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(tabs->tabBar()->hasFocus());
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
        QVERIFY(shown()->toPlainText().contains("Taraguchi-10"));
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        QVERIFY(!dialog.isVisible());
    }

    void leavesColoursToThePalette()
    {
        const HelpPage rules = rulesPage();
        QCOMPARE(rules.sequels.size(), 2);
        for (const HelpPage& page : {rules, rules.sequels[0].make(), rules.sequels[1].make()})
            QVERIFY(!page.html.contains("color"));
    }

    void showsALonePageWithoutTabs()
    {
        const HelpDialog dialog({"Keys", "<p>Esc</p>"}, nullptr);
        QCOMPARE(dialog.windowTitle(), "Keys");
        QVERIFY(!dialog.findChild<QTabWidget*>());
    }
};

QTEST_MAIN(HelpTest)
#include "tst_help.moc"
