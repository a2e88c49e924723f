#include "ui/analyse/bench/workbench.h"

#include "core/game/game_info.h"
#include "ui/kit/card.h"
#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace wuzi {
namespace {

/// Where a divider stands, as the share of the first of its two sides.
struct Division {
    const char* key;
    double usual;

    double in(const QSettings& settings) const
    {
        return std::clamp(settings.value(key, usual).toDouble(), 0.1, 0.9);
    }
    void applyTo(QSplitter& splitter, const QSettings& settings) const
    {
        constexpr int whole = 100'000;
        const int first = qRound(whole * in(settings));
        splitter.setSizes({first, whole - first});
    }
};

constexpr Division boardDivision{"study/boardShare", 0.58};
constexpr Division tableDivision{"study/tableShare", 0.52};
constexpr Division recordDivision{"study/recordShare", 0.47};

QSplitter* makeSplitter(Qt::Orientation orientation, Division division, QSettings& settings, QWidget* parent)
{
    auto* splitter = new QSplitter(orientation, parent);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(spacingStep);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, division, &settings] {
        const QList<int> sizes = splitter->sizes();
        settings.setValue(division.key, sizes[0] / std::max(1.0, 0.0 + sizes[0] + sizes[1]));
    });
    return splitter;
}

/// Parts arrive in any order, and Tab goes by the order of their places.
QWidget* makePlace(QWidget* parent)
{
    auto* place = new QWidget(parent);
    auto* column = new QVBoxLayout(place);
    column->setContentsMargins({});
    column->setSpacing(spacingStep / 2);
    return place;
}

/// Whether the list of its moves would not show all that it holds.
bool isAnnotated(const GameTree& tree)
{
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.firstChild(node)) {
        if (tree.nextSibling(node) != NodeId::None || !tree.value(node, "C").isEmpty())
            return true;
    }
    return false;
}

} // namespace

Workbench::Workbench(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    auto* footer = new QWidget(&owner.page());
    setTextSize(footer, TextSize::Small);
    m_footer = new QHBoxLayout(footer);
    m_footer->setContentsMargins({});
    m_footer->setSpacing(spacingStep / 2);
    m_footer->addStretch(1);
    owner.page().setFooter(footer);
    owner.page().widen(boardDivision.in(settings()));
    side().divertSteps(m_footer);

    bind(Command::ShowTree, {.run = [this] { choose(!m_isFull); }, .isChecked = [this] { return m_isFull; }});
    connect(&owner.page(), &BoardPage::dividerMoved, this,
            [this](double share) { settings().setValue(boardDivision.key, share); });
    connect(&side(), &SideColumn::panelRaised, this, &Workbench::changed);
    connect(&model(), &GameModel::gameStarted, this, &Workbench::followNewRecord);
    connect(&owner, &Place::entered, this, &Workbench::arrange);
}

bool Workbench::isInFront() const
{
    return side().isInFront(m_page);
}

void Workbench::raise()
{
    if (!m_page)
        makePage();
    side().raisePanel(m_page);
}

void Workbench::raiseFull()
{
    choose(true);
}

bool Workbench::awaitsImports() const
{
    // Someone who looks at a game of their own wants the review, and not a workbench.
    return !m_isFull && !document().showsTree() && !GameInfo::of(model().record()).start.isValid();
}

void Workbench::noteImports()
{
    m_hasImports = true;
    m_isFull |= awaitsImports();
    arrange();
}

void Workbench::setTable(QWidget* table)
{
    m_page->widget(0)->layout()->addWidget(table);
    side().putTabsInOrder();
}

void Workbench::setRecord(QWidget* record)
{
    m_lower->widget(0)->layout()->addWidget(record);
    side().putTabsInOrder();
}

void Workbench::setGames(QWidget* games)
{
    m_games = games;
    m_tools->insertTab(0, games, QString());
    side().putTabsInOrder();
    arrange();
}

void Workbench::setGamesTitle(const QString& title)
{
    m_tools->setTabText(0, title);
}

void Workbench::showTool(QWidget* tool, const QString& title)
{
    if (!m_page)
        makePage();
    if (m_tools->indexOf(tool) >= 0)
        return m_tools->setTabText(m_tools->indexOf(tool), title);
    m_tools->addTab(tool, title);
    side().putTabsInOrder();
    arrange();
}

void Workbench::raiseTool(QWidget* tool)
{
    raise();
    m_tools->setCurrentWidget(tool);
}

void Workbench::hideTool(QWidget* tool)
{
    if (!m_page || m_tools->indexOf(tool) < 0)
        return;
    m_tools->removeTab(m_tools->indexOf(tool));
    arrange();
}

void Workbench::updateTexts()
{
    if (!m_page)
        return;
    side().showPanel(m_page, tr("Moves"));
    m_tools->tabBar()->setAccessibleName(tr("Games and tools"));
}

void Workbench::makePage()
{
    m_page = makeSplitter(Qt::Vertical, tableDivision, settings(), &side());
    m_page->addWidget(makePlace(m_page));
    m_lower = makeSplitter(Qt::Horizontal, recordDivision, settings(), m_page);
    m_page->addWidget(m_lower);
    m_lower->addWidget(makePlace(m_lower));
    auto* card = new Card(m_lower);
    card->column().setContentsMargins(spacingStep, 2, spacingStep, spacingStep / 2);
    m_lower->addWidget(card);
    m_tools = new QTabWidget(card);
    m_tools->setDocumentMode(true);
    m_tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tools->setFocusProxy(nullptr);
    m_tools->setFocusPolicy(Qt::NoFocus);
    m_tools->tabBar()->setExpanding(false);
    card->column().addWidget(m_tools);
    // A splitter stacks its parts in reverse, and Tab would follow that.
    for (QSplitter* splitter : {m_page, m_lower})
        splitter->widget(1)->raise();
    updateTexts();
    arrange();
}

void Workbench::followNewRecord()
{
    m_isFull = document().showsTree().value_or(false);
    m_isFull |= awaitsImports() && (m_hasImports || isAnnotated(model().record().tree));
    arrange();
}

void Workbench::choose(bool isFull)
{
    m_isFull = isFull;
    document().setShowsTree(isFull);
    raise();
    arrange();
}

void Workbench::arrange()
{
    if (!m_page) {
        if (place().isInFront() || !document().isSpare())
            makePage();
        return;
    }
    if (m_games)
        m_tools->setTabVisible(0, m_isFull);
    m_lower->widget(1)->setVisible(m_isFull || m_tools->count() > (m_games ? 1 : 0));
    recordDivision.applyTo(*m_lower, settings());
    // The plain table takes only the height that it needs.
    m_page->setStretchFactor(0, m_isFull ? 1 : 0);
    m_page->setStretchFactor(1, 1);
    m_page->handle(1)->setEnabled(m_isFull);
    if (m_isFull)
        tableDivision.applyTo(*m_page, settings());
    else
        m_page->setSizes({1, m_page->height()});
    side().giveAllRoomTo(m_page, m_isFull);
    emit changed();
}

} // namespace wuzi
