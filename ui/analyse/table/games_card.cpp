#include "ui/analyse/table/games_card.h"

#include "core/game/game_summary.h"
#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"
#include "ui/kit/buttons.h"
#include "ui/kit/quiet_list.h"
#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace wuzi {
namespace {

constexpr int gameRowsShown = 3;
constexpr int cellsRole = Qt::UserRole;

/// The two players, the result and the year.
QStringList cellsOfGame(const ListedGame& game)
{
    const auto name = [](const QString& stated) {
        return stated.isEmpty() ? QString("?") : printable(stated);
    };
    return {name(game.black), name(game.white), GameSummary::resultName(game.result),
            game.year > 0 ? QString::number(game.year) : QString()};
}

class ListedGamePainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + spacingStep / 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr std::array edgePercents{0, 32, 64, 88, 100};
        const Theme& theme = Theme::of(option.palette);
        paintRounded(
            *painter, option.rect, option.state.testFlag(QStyle::State_MouseOver) ? theme.ground : theme.card,
            option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent, 2) : QPen(Qt::NoPen), 4);
        const QRect row = option.rect.adjusted(spacingStep, 0, 0, 0);
        const QStringList cells = index.data(cellsRole).toStringList();
        if (cells.isEmpty())
            paintLine(*painter, row, index.data().toString(), TextSize::Small, theme.quietInk,
                      Qt::AlignLeft | Qt::AlignVCenter);
        for (int column = 0; column < cells.size(); ++column) {
            const int left = row.width() * edgePercents[column] / 100;
            const int width = row.width() * edgePercents[column + 1] / 100 - left - spacingStep / 2;
            paintLine(*painter, {row.left() + left, row.top(), width, row.height()}, cells[column],
                      TextSize::Small, theme.ink, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
};

class ListedGames : public QuietList {
public:
    using QuietList::QuietList;

    QSize sizeHint() const override
    {
        return {0, gameRowsShown * (fontMetrics().height() + spacingStep / 4)};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

GamesCard::GamesCard(QWidget* filterButton, QWidget* parent)
    : Card(parent),
      m_heading(quietLabel(this)),
      m_filter(plainLabel(this, TextSize::Small)),
      m_list(new ListedGames(this)),
      m_offer(sideButton(this))
{
    m_heading->setObjectName("gamesHeading");
    m_filter->setObjectName("gamesFilter");
    m_list->setItemDelegate(new ListedGamePainter(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) {
        if (index.row() < m_games.size())
            emit gameChosen(m_games[index.row()].id);
    });

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(filterButton);
    for (QLabel* label : {m_heading, m_filter})
        label->setIndent(spacingStep);
    column().setContentsMargins(spacingStep, spacingStep / 4, spacingStep, spacingStep / 2);
    column().setSpacing(0);
    column().addLayout(top);
    column().addWidget(m_filter);
    column().addWidget(m_offer);
    column().addWidget(m_list, 1);
    m_offer->setObjectName("otherRule");
    m_offer->hide();
    connect(m_offer, &QPushButton::clicked, this, [this] { emit ruleChosen(m_offeredRule); });
}

void GamesCard::offer(GamesElsewhere elsewhere)
{
    m_offeredRule = elsewhere.rule;
    m_offer->setText(tr("Look under %1 (%L2)").arg(Wording::rule(elsewhere.rule)).arg(elsewhere.games));
    m_offer->setVisible(elsewhere.games > 0);
    m_list->setVisible(elsewhere.games == 0);
}

void GamesCard::showGames(const GamesAtPosition& games, const QString& filter)
{
    m_heading->setText(tr("Games that got here (%L1)").arg(games.all.games));
    m_list->setAccessibleName(m_heading->text());
    QStringList lines{filter};
    if (games.playerAsBlack.games > 0)
        lines << tr("As Black: %1").arg(FindingWording::score(games.playerAsBlack, Stone::Black));
    if (games.playerAsWhite.games > 0)
        lines << tr("As White: %1").arg(FindingWording::score(games.playerAsWhite, Stone::White));
    m_filter->setText(lines.join(u'\n'));
    m_filter->setVisible(!filter.isEmpty());

    // Items are reused, so that the list keeps its place while findings come in.
    if (m_games != games.latest)
        m_list->clear();
    m_games = games.latest;
    const auto itemAt = [this](int row) {
        return row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
    };
    for (int row = 0; row < m_games.size(); ++row) {
        const QStringList cells = cellsOfGame(m_games[row]);
        itemAt(row)->setText((cells + QStringList{printable(m_games[row].event)}).join(", "));
        itemAt(row)->setData(cellsRole, cells);
    }
    if (m_games.size() < games.all.games)
        itemAt(m_games.size())->setText(tr("These are the latest. Filter to see others."));
    if (m_list->hasFocus() && m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
}

} // namespace wuzi
