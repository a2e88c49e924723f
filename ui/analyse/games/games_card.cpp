#include "ui/analyse/games/games_card.h"

#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QRegularExpression>

namespace wuzi {

GamesCard::GamesCard(ListedGamesModel& games, ListedGamesView::Width width, QWidget* parent)
    : QWidget(parent),
      m_games(games),
      m_width(width),
      m_top(new QHBoxLayout),
      m_filterButton(addButton("filterGames")),
      m_sortButton(addMenuButton("sortGames", &GamesCard::fillSortMenu)),
      m_listButton(addMenuButton("useGames", &GamesCard::fillListMenu)),
      m_filter(plainLabel(this, TextSize::Small)),
      m_offer(sideButton(this)),
      m_list(new ListedGamesView(games, width, this))
{
    m_filter->setObjectName("gamesFilter");
    m_filter->setIndent(spacingStep / 2);
    m_offer->setObjectName("otherRule");
    m_offer->hide();
    m_top->addStretch();
    const int spacing = width == ListedGamesView::Width::Narrow ? 0 : spacingStep;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    column->addLayout(m_top);
    column->addWidget(m_filter);
    column->addWidget(m_offer);
    column->addWidget(m_list, 1);

    connect(m_filterButton, &QPushButton::clicked, this, &GamesCard::filterWanted);
    connect(m_offer, &QPushButton::clicked, this, [this] { emit ruleChosen(m_offeredRule); });
    connect(m_list, &ListedGamesView::selectionChosen, this, [this] {
        if (const std::vector<qint64> ids = m_list->selectedIds(); !ids.empty())
            emit openingWanted(ids);
    });
    connect(&games, &QAbstractItemModel::modelReset, this, &GamesCard::showTexts);
    showTexts();
}

QPushButton* GamesCard::addButton(const char* name)
{
    QPushButton* button = sideButton(this);
    button->setObjectName(name);
    button->setAutoDefault(false);
    if (m_width == ListedGamesView::Width::Narrow) {
        setButtonKind(button, ButtonKind::Quiet);
        setTextSize(button, TextSize::Small);
    }
    m_top->addWidget(button);
    return button;
}

QPushButton* GamesCard::addMenuButton(const char* name, void (GamesCard::*fill)(QMenu&))
{
    QPushButton* button = addButton(name);
    setButtonIcon(button, Icon::Down);
    auto* menu = new QMenu(button);
    connect(button, &QPushButton::clicked, this, [this, button, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void GamesCard::fillSortMenu(QMenu& menu)
{
    for (int section = 0; section < ListedGamesModel::columns; ++section) {
        const auto column = static_cast<GameColumn>(section);
        QAction* entry = menu.addAction(ListedGamesModel::titleOf(column), this,
                                        [this, column] { m_list->sortBy(column); });
        entry->setCheckable(true);
        entry->setChecked(column == m_games.wanted().order.column);
    }
    menu.addSeparator();
    menu.addAction(tr("&Reverse the order"), this, [this] { m_list->sortBy(m_games.wanted().order.column); });
}

void GamesCard::fillListMenu(QMenu& menu)
{
    const std::vector<qint64> selected = m_list->selectedIds();
    const auto add = [&](const QString& text, std::size_t count, const std::function<void()>& act) {
        menu.addAction(text.arg(count), this, act)->setEnabled(count > 0);
    };
    add(tr("&Open the selected games (%L1)"), selected.size(),
        [this, selected] { emit openingWanted(selected); });
    add(tr("Open &all in one tab (%L1)"), m_games.ids().size(),
        [this] { emit openingWanted(m_games.ids()); });
    menu.addSeparator();
    add(tr("Save the s&elected games (%L1)…"), selected.size(),
        [this, selected] { emit savingWanted(selected); });
    add(tr("&Save all (%L1)…"), m_games.ids().size(), [this] { emit savingWanted(m_games.ids()); });
    if (m_width == ListedGamesView::Width::Narrow) {
        menu.addSeparator();
        menu.addAction(tr("Show all &columns…"), this, &GamesCard::wideListWanted);
    }
}

void GamesCard::offer(GamesElsewhere elsewhere)
{
    m_offeredRule = elsewhere.rule;
    m_offer->setText(tr("Look under %1 (%L2)").arg(Wording::rule(elsewhere.rule)).arg(elsewhere.games));
    m_offer->setVisible(elsewhere.games > 0);
}

void GamesCard::showFilter(const QString& filter, const GamesAtPosition& games)
{
    m_filterLines = {filter};
    if (games.playerAsBlack.games > 0)
        m_filterLines << tr("As Black: %1").arg(FindingWording::score(games.playerAsBlack, Stone::Black));
    if (games.playerAsWhite.games > 0)
        m_filterLines << tr("As White: %1").arg(FindingWording::score(games.playerAsWhite, Stone::White));
    showTexts();
}

void GamesCard::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showTexts();
}

void GamesCard::showTexts()
{
    // In the window, the menu bar has the letters.
    const auto label = [this](QString text) {
        static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
        return m_width == ListedGamesView::Width::Wide ? text : text.remove(mnemonic);
    };
    m_filterButton->setText(label(tr("&Filter…")));
    m_sortButton->setText(label(tr("&Sort")));
    m_listButton->setText(label(tr("&Open or save")));
    m_list->setAccessibleName(tr("Games: %L1").arg(m_games.ids().size()));

    QStringList lines = m_filterLines;
    if (!m_games.namesakes().isEmpty())
        lines << tr("Several players: %1").arg(printable(m_games.namesakes().join("; ")));
    lines.removeAll(QString());
    m_filter->setText(lines.join(u'\n'));
    m_filter->setVisible(!lines.isEmpty());
}

} // namespace wuzi
