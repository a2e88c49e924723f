#include "ui/place/widgets/side_column.h"

#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace wuzi {

SideColumn::SideColumn(QWidget* parent)
    : QWidget(parent),
      m_black(new PlayerCard(Stone::Black, this)),
      m_white(new PlayerCard(Stone::White, this)),
      m_banner(new ResultBanner(this)),
      m_panels(new QTabWidget(this)),
      m_wideButtons(new QVBoxLayout),
      m_bottomButtons(new QHBoxLayout)
{
    fitWidth();
    m_banner->hide();
    m_panels->setDocumentMode(true);
    m_panels->setTabBarAutoHide(true);
    // It would hand the focus to its tab bar even while that is hidden, and Tab would get no further.
    m_panels->setFocusProxy(nullptr);
    m_panels->setFocusPolicy(Qt::NoFocus);
    connect(m_panels, &QTabWidget::currentChanged, this, &SideColumn::showBanner);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_black);
    layout->addWidget(m_white);
    layout->addWidget(m_banner);
    layout->addWidget(m_panels, 1);
    layout->addLayout(m_wideButtons);
    layout->addLayout(m_bottomButtons);
}

void SideColumn::setResult(const QString& result, const QString& details)
{
    m_banner->setResult(result, details);
    showBanner();
}

void SideColumn::keepResultBehind(QWidget* panel)
{
    m_coversResult = panel;
    showBanner();
}

void SideColumn::showBanner()
{
    const bool isCovered = m_coversResult && m_panels->currentWidget() == m_coversResult;
    m_banner->setVisible(m_banner->hasResult() && !isCovered);
}

QPushButton* SideColumn::addButton(Row row, QAction* action)
{
    QPushButton* button = actionButton(action, this);
    connect(button, &QPushButton::released, this, &SideColumn::buttonPressed);
    if (row == Row::Banner)
        m_banner->addButton(button);
    else
        (row == Row::Wide ? m_wideButtons : m_bottomButtons)->addWidget(button);
    return button;
}

void SideColumn::addCard(QWidget* card)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_banner), card);
    placeInTabOrder(card);
}

void SideColumn::setSpareWidth(int width)
{
    m_spareWidth = width;
    fitWidth();
}

void SideColumn::setRoomy(bool isRoomy)
{
    m_isRoomy = isRoomy;
    fitWidth();
}

void SideColumn::fitWidth()
{
    const int least = sideColumnWidth(*this);
    setFixedWidth(m_isRoomy ? std::clamp(m_spareWidth, least, 2 * least) : least);
}

/// What is made late would otherwise be reached only after every button.
void SideColumn::placeInTabOrder(QWidget* container)
{
    QWidget* previous = m_panels->tabBar();
    for (QWidget* part : QWidgetList{container} + container->findChildren<QWidget*>()) {
        if (part->focusPolicy() != Qt::NoFocus && !part->focusProxy())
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
    placeInTabOrder(panel);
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
