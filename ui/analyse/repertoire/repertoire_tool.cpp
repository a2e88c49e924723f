#include "ui/analyse/repertoire/repertoire_tool.h"

#include "core/database/explorer.h"
#include "core/game/game_info.h"
#include "core/record/formats.h"
#include "core/record/opening_notes.h"
#include "core/repertoire/repertoire_marks.h"
#include "core/repertoire/repertoire_wording.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/kit/buttons.h"
#include "ui/kit/quiet_list.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

namespace wuzi {
namespace {

constexpr std::size_t mostGapsListed = 30;

} // namespace

RepertoireTool::RepertoireTool(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs), m_bench(bench), m_checking(database().threads())
{
    for (const auto& [command, side] :
         {std::pair{Command::RepertoireAsBlack, Stone::Black}, {Command::RepertoireAsWhite, Stone::White}}) {
        const Stone colour = side;
        bind(command, {[this, colour] { toggleMark(colour); }, [this] { return !editor().isBusy(); },
                       [this, colour] {
                           return repertoireMarkAbove(model().record().tree, model().currentNode(), colour) !=
                                  NodeId::None;
                       }});
    }
    bind(Command::Train, {[this] { this->tabs().followFile([this] { train(); }); }});
    bind(Command::CheckRepertoire, {.run = [this] { this->tabs().followFile([this] { check(); }); },
                                    .isPossible = [this] { return !m_checking.isRunning(); },
                                    .buttonText = [] { return tr("Check"); }});
    connect(&model(), &GameModel::changed, this, &RepertoireTool::showPanel);
    connect(&tabs, &Tabs::changed, this, [this] {
        if (!document().isModified())
            m_unsaved.close();
        if (m_adopted && !m_adopted->source().path.isEmpty())
            emit fileAdopted(m_adopted->source().path);
    });
    connect(&owner, &Place::left, this, [this] { m_unsaved.close(); });
    connect(&people(), &People::switched, this, [this] {
        m_adopted.clear();
        m_checking.cancel();
        m_checked.clear();
        showPanel();
    });
}

void RepertoireTool::updateTexts()
{
    for (int row = 0; row < std::ssize(m_remarks); ++row)
        m_list->item(row)->setText(m_remarks[row].text());
    showPanel();
}

void RepertoireTool::toggleMark(Stone colour)
{
    if (place().isRefereed())
        openCopy(GameRecord(model().record()), model().currentNode());
    editor().keepTried();
    const NodeId above = repertoireMarkAbove(model().record().tree, model().currentNode(), colour);
    const bool isSet = above == NodeId::None;
    const NodeId node = isSet ? model().currentNode() : above;
    RecordEdit edit =
        RecordEdit::annotate(model().record(), node, tr("marking a repertoire"), [&](GameRecord& record) {
            setRepertoireMark(record.tree, node, colour, isSet);
        });
    edit.afterApply = edit.afterRevert = NodeId::None;
    editor().perform(edit);
    if (!isSet)
        return place().say(tr("This is no longer your repertoire. Your progress in it is kept."));
    adopt();
    m_bench.raiseFull();
    m_bench.raiseTool(m_panel);
    if (formatForWriting(document().source().path) != formatForWriting(".sgf"))
        m_unsaved.offer(
            [] {
                return OfferWords{
                    tr("Save this repertoire as an SGF file, which can hold the mark, and Learn "
                       "will say when it is due."),
                    tr("Save as…")};
            },
            [this] { shell().run(Command::SaveAs); });
    else
        place().say(tr("Once the file is saved, Learn will say when this repertoire is due."));
}

void RepertoireTool::adopt()
{
    m_adopted = &document();
    if (const QString path = document().source().path; !path.isEmpty())
        emit fileAdopted(path);
}

void RepertoireTool::train()
{
    editor().keepTried();
    if (!repertoireMarks(model().record().tree).empty())
        adopt();
    emit trainingWanted(document().data().games());
}

void RepertoireTool::makePanel()
{
    m_panel = new QWidget(&side());
    m_summary = plainLabel(m_panel, TextSize::Small);
    m_summary->setObjectName("repertoireSummary");
    auto* buttons = new QHBoxLayout;
    for (const Command command : {Command::Train, Command::Rehearse, Command::CheckRepertoire}) {
        QPushButton* button = makeButton(command);
        setTextSize(button, TextSize::Small);
        setButtonKind(button, command == Command::Train ? ButtonKind::Main : ButtonKind::Plain);
        button->setMinimumWidth(1);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(m_panel);
    column->setContentsMargins(0, spacingStep / 2, 0, 0);
    column->addWidget(m_summary);
    column->addStretch(1);
    column->addLayout(buttons);
    shell().refresh();
}

void RepertoireTool::showPanel()
{
    showReport();
    const GameTree& tree = model().record().tree;
    const bool isBlack = repertoireMarkAbove(tree, model().currentNode(), Stone::Black) != NodeId::None;
    const bool isWhite = repertoireMarkAbove(tree, model().currentNode(), Stone::White) != NodeId::None;
    const bool isChecked = m_checked == &document();
    if (!isBlack && !isWhite && !isChecked)
        return m_bench.hideTool(m_panel);
    if (!m_panel)
        makePanel();
    QString summary = isBlack ? tr("Your repertoire as Black.") : tr("Your repertoire as White.");
    if (isBlack == isWhite)
        summary = isBlack ? tr("Your repertoire with either colour.")
                          : tr("This position is outside your repertoire.");
    m_summary->setText(summary);
    m_bench.showTool(m_panel, tr("Repertoire"));
}

void RepertoireTool::makeReport()
{
    m_report = new QWidget(&side());
    m_counts = plainLabel(m_report);
    m_counts->setObjectName("repertoireCounts");
    m_list = new QuietList(m_report);
    m_list->setObjectName("repertoireRemarks");
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(spacingStep / 4);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto follow = [this] {
        if (m_list->currentRow() >= 0)
            Remark(m_remarks.at(m_list->currentRow())).follow();
    };
    connect(m_list, &QListWidget::itemClicked, this, follow);
    auto* enter = new QShortcut(m_list);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, follow);
    auto* column = new QVBoxLayout(m_report);
    column->setContentsMargins(0, spacingStep / 2, 0, 0);
    column->addWidget(m_counts);
    column->addWidget(m_list, 1);
    side().giveAllRoomTo(m_report, true);
}

void RepertoireTool::showReport()
{
    if (m_checked != &document()) {
        if (m_report)
            side().hidePanel(m_report);
        return;
    }
    if (!m_report)
        makeReport();
    m_counts->setText(verdict());
    m_list->setAccessibleName(tr("What the check has found"));
    side().showPanel(m_report, tr("Check"));
}

void RepertoireTool::check()
{
    editor().keepTried();
    m_checked = &document();
    m_remarks.clear();
    m_ending.reset();
    showPanel();
    m_list->clear();
    side().raisePanel(m_report);
    const auto work = [this, games = document().data().games(), order = document().order(),
                       folder = shell().workspace().library().folder(),
                       name = people().nameOf(people().currentId())](Database& database, const TaskRun& run,
                                                                     Ending& ending) {
        const auto repertoire = std::make_shared<const Repertoire>(games, run);
        ending = {repertoire, hasImports(database)};
        if (!RepertoireWording::obstacle(*repertoire).isEmpty())
            return;
        const auto tell = [&](Remark::Kind kind, const Repertoire::Source& source,
                              const std::function<QString()>& text) {
            const auto follow = [this, order, source, position = repertoire->positionAt(source)] {
                goTo(order, source, position);
            };
            run.post([this, remark = Remark{kind, text, follow}] { takeRemark(remark); });
        };
        run.post([this, found = findDepartures(database, *repertoire, folder, name, run)] {
            takeDepartures(found);
        });
        for (const Gap& gap : findGaps(database, *repertoire, mostGapsListed, run))
            tell(Remark::Kind::Gap, gap.source,
                 [repertoire, gap] { return RepertoireWording::gap(*repertoire, gap); });
        findRefutations(database, *repertoire, run.stop(), run, [&](const Refutation& found) {
            tell(Remark::Kind::Refuted, found.source,
                 [repertoire, found] { return RepertoireWording::refutation(*repertoire, found); });
        });
        ending.isComplete = !run.stop().stop_requested();
    };
    database().run(m_checking, DatabaseService::Use::AskedWrite, work,
                   [this](const Ending& ending, bool /*hasFailed*/) { endCheck(ending); });
    messages().showProgress(m_checking, tr("Checking your repertoire…"), [this] { m_checking.hurry(); });
    shell().refresh();
}

void RepertoireTool::takeRemark(Remark remark)
{
    const auto after = std::ranges::upper_bound(m_remarks, remark.kind, {}, &Remark::kind);
    const auto place = m_remarks.insert(after, std::move(remark));
    m_list->insertItem(static_cast<int>(place - m_remarks.begin()), place->text());
}

void RepertoireTool::takeDepartures(const std::vector<OwnDeparture>& departures)
{
    for (const OwnDeparture& each : departures) {
        if (each.id.isNull() || people().ownColourIn(GameInfo::of(each.game)) == each.colour)
            takeRemark({Remark::Kind::OwnGame,
                        [each] { return RepertoireWording::departure(each.title(), each.departure); },
                        [this, each] { openGame(each); }});
    }
}

void RepertoireTool::endCheck(const Ending& ending)
{
    m_ending = ending;
    showPanel();
    place().say(verdict());
    shell().refresh();
}

QString RepertoireTool::verdict() const
{
    if (!m_ending)
        return {};
    // There is no repertoire if the database could not be opened.
    const QString obstacle =
        m_ending->repertoire ? RepertoireWording::obstacle(*m_ending->repertoire) : QString();
    const auto countOf = [this](Remark::Kind kind) {
        return std::ranges::count(m_remarks, kind, &Remark::kind);
    };
    const QString gaps = QString::number(countOf(Remark::Kind::Gap)) +
                         (countOf(Remark::Kind::Gap) == mostGapsListed ? "+" : "");
    const QString counts =
        (m_ending->isComplete ? tr("Refuted moves: %1. Gaps: %2. Your games: %3.")
                              : tr("Stopped before the end. Refuted so far: %1. Gaps: %2. Your games: %3."))
            .arg(countOf(Remark::Kind::Refuted))
            .arg(m_ending->hasGames ? gaps : tr("no games are imported"))
            .arg(countOf(Remark::Kind::OwnGame));
    return obstacle.isEmpty() ? counts : obstacle;
}

void RepertoireTool::goTo(const QList<int>& order, const Repertoire::Source& source, const Position& position)
{
    if (const qsizetype game = document().order().indexOf(order.at(source.game)); game >= 0) {
        editor().showGame(static_cast<int>(game));
        const GameRecord& record = model().record();
        if (static_cast<qsizetype>(source.node) < record.tree.storedNodes() &&
            record.tree.nearestInTree(source.node) == source.node &&
            record.positionAt(source.node) == position)
            return model().goTo(source.node);
    }
    place().object(tr("The record has changed since the check. Check it again."));
}

void RepertoireTool::openGame(const OwnDeparture& departure)
{
    const auto goToMove = [this, number = departure.departure.number] {
        const std::vector<NotedMove> line = notedMovesTo(model().record(), model().endOfGame());
        if (number <= std::ssize(line))
            model().goTo(line[number - 1].node);
    };
    if (!departure.id.isNull())
        return tabs().openGame(departure.id, goToMove);
    tabs().openRecord(departure.game);
    goToMove();
}

} // namespace wuzi
