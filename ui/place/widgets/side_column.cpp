#include "ui/place/widgets/side_column.h"

#include "ui/kit/widget_style.h"

#include <QEvent>
#include <QTabBar>

namespace wuzi {
namespace {

void collectFocusable(const QLayout& layout, QWidgetList& found)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout())
            collectFocusable(*item->layout(), found);
        if (item->widget())
            found << item->widget() << item->widget()->findChildren<QWidget*>();
    }
    found.removeIf([](const QWidget* part) {
        return part->focusPolicy() == Qt::NoFocus || part->focusProxy() ||
               part->window() != part->parentWidget()->window();
    });
}

} // namespace

SideColumn::SideColumn(QWidget* parent)
    : QScrollArea(parent),
      m_column(scrollingColumn(*this)),
      m_black(new PlayerCard(Stone::Black, widget())),
      m_white(new PlayerCard(Stone::White, widget())),
      m_banner(new ResultBanner(widget())),
      m_panels(new QTabWidget(widget())),
      m_topRow(new QWidget(widget())),
      m_lastRow(new QWidget(widget())),
      m_farPlayer(new QHBoxLayout(m_topRow)),
      m_nearPlayer(new QHBoxLayout),
      m_middle(new QVBoxLayout),
      m_cards(new QVBoxLayout),
      m_steps(new QHBoxLayout),
      m_wideButtons(new QVBoxLayout),
      m_bottomButtons(new QHBoxLayout(m_lastRow))
{
    m_banner->hide();
    m_panels->setDocumentMode(true);
    m_panels->setTabBarAutoHide(true);
    // It would hand the focus to its tab bar even while that is hidden, and Tab would get no further.
    m_panels->setFocusProxy(nullptr);
    m_panels->setFocusPolicy(Qt::NoFocus);
    m_panels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_panels->setMinimumHeight(fontMetrics().height() * 7);
    connect(m_panels, &QTabWidget::currentChanged, this, [this] {
        showBanner();
        emit panelRaised();
    });

    connect(m_panels, &QTabWidget::tabBarClicked, this,
            [this](int index) { emit tabClicked(m_panels->widget(index)); });

    auto* panels = new QVBoxLayout;
    panels->addWidget(m_panels, 1);
    panels->addLayout(m_steps);
    m_cards->addWidget(m_banner);
    m_cards->addStretch(0);
    m_middle->addLayout(panels, 1);
    m_middle->addLayout(m_cards);
    for (QBoxLayout* row : {m_farPlayer, m_bottomButtons}) {
        row->setContentsMargins({});
        row->setSpacing(spacingStep / 2);
    }
    m_column->addWidget(m_topRow);
    m_column->addLayout(m_middle, 1);
    for (QBoxLayout* row : {m_wideButtons, m_nearPlayer})
        m_column->addLayout(row);
    m_column->addWidget(m_lastRow);
    placePlayers();
}

void SideColumn::setNearColour(Stone colour)
{
    if (colour == m_nearColour)
        return;
    m_nearColour = colour;
    placePlayers();
}

void SideColumn::setPlayersSideBySide(bool isAlways)
{
    m_isAlwaysSideBySide = isAlways;
    placePlayers();
}

void SideColumn::setUnderBoard(bool isUnder)
{
    if (isUnder == m_isUnderBoard)
        return;
    m_isUnderBoard = isUnder;
    m_middle->setDirection(isUnder ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_cards->setStretch(m_cards->count() - 1, isUnder ? 1 : 0);
    m_panels->setMinimumWidth(isUnder ? 14 * fontMetrics().height() : 0);
    shareWidth();
    placePlayers();
}

bool SideColumn::eventFilter(QObject* watched, QEvent* event)
{
    // A card has come or gone.
    if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::ShowToParent) && m_isUnderBoard)
        shareWidth();
    return QScrollArea::eventFilter(watched, event);
}

void SideColumn::shareWidth()
{
    m_middle->setStretch(m_middle->indexOf(m_cards), m_isUnderBoard && !m_cards->isEmpty() ? 1 : 0);
}

void SideColumn::placePlayers()
{
    for (QBoxLayout* row : {m_farPlayer, m_nearPlayer}) {
        row->removeWidget(m_black);
        row->removeWidget(m_white);
    }
    (m_isAlwaysSideBySide || m_isUnderBoard ? m_farPlayer : m_nearPlayer)->addWidget(&card(m_nearColour), 1);
    m_farPlayer->addWidget(&card(opponent(m_nearColour)), 1);
}

void SideColumn::setResult(const QString& result, const QString& details, const QString& headline)
{
    m_banner->setResult(result, details, headline);
    showBanner();
}

void SideColumn::keepResultBehind(QWidget* panel)
{
    m_coversResult = panel;
    showBanner();
}

void SideColumn::giveAllRoomTo(QWidget* panel, bool takesIt)
{
    if (takesIt)
        m_takeAllRoom << panel;
    else
        m_takeAllRoom.remove(panel);
    showBanner();
}

void SideColumn::setListing(bool isListing)
{
    m_panels->setMinimumHeight(fontMetrics().height() * (isListing ? 7 : 3));
    for (int index = 0; index < m_steps->count(); ++index)
        m_steps->itemAt(index)->widget()->setVisible(isListing);
}

void SideColumn::showBanner()
{
    const bool makesWay = m_takeAllRoom.contains(m_panels->currentWidget());
    m_banner->setVisible(m_banner->hasResult() && !isInFront(m_coversResult) && !makesWay);
    m_topRow->setVisible(!makesWay);
    m_lastRow->setVisible(!makesWay);
}

void SideColumn::addToRow(Row row, QWidget* button)
{
    QBoxLayout* buttons = row == Row::Wide ? m_wideButtons : m_bottomButtons;
    (row == Row::Steps ? m_steps : buttons)->addWidget(button);
    // Their padding would not fit the column of a small window.
    if (row == Row::Bottom)
        button->setMinimumWidth(1);
}

void SideColumn::addCard(QWidget* card)
{
    m_cards->insertWidget(m_cards->indexOf(m_banner), card);
    card->installEventFilter(this);
    putTabsInOrder();
}

/// What is made late would otherwise be reached only after every button.
void SideColumn::putTabsInOrder()
{
    QWidgetList parts;
    collectFocusable(*m_column, parts);
    for (QWidget* previous = m_panels->tabBar(); QWidget * part : std::as_const(parts)) {
        if (part != m_panels->tabBar())
            setTabOrder(std::exchange(previous, part), part);
    }
}

void SideColumn::showPanel(QWidget* panel, const QString& title)
{
    if (m_panels->indexOf(panel) >= 0) {
        m_panels->setTabText(m_panels->indexOf(panel), title);
        return;
    }
    m_panels->addTab(panel, title);
    putTabsInOrder();
}

void SideColumn::raisePanel(QWidget* panel)
{
    m_panels->setCurrentWidget(panel);
}

void SideColumn::hidePanel(QWidget* panel)
{
    m_panels->removeTab(m_panels->indexOf(panel));
}

} // namespace wuzi
