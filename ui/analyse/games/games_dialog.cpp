#include "ui/analyse/games/games_dialog.h"

#include "core/record/move_text.h"
#include "ui/analyse/games/game_filter_dialog.h"
#include "ui/analyse/games/games_card.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>

namespace wuzi {

GamesDialog::GamesDialog(DatabaseService& database, const QList<Collection>& collections, QWidget* parent)
    : QDialog(parent),
      m_games(new ListedGamesModel(database, this)),
      m_collection(new QComboBox(this)),
      m_card(new GamesCard(*m_games, ListedGamesView::Width::Wide, this))
{
    m_collection->addItem(tr("All games"));
    for (const Collection& collection : collections)
        m_collection->addItem(printable(collection.name()), collection.id);
    connect(m_collection, &QComboBox::activated, this, [this](int index) {
        GameQuery query = listing().query;
        query.collection = index > 0 ? std::optional(m_collection->currentData().toLongLong()) : std::nullopt;
        filter(query);
    });
    auto* caption = new QLabel(tr("Co&llection:"), this);
    caption->setBuddy(m_collection);
    QLabel* count = plainLabel(this);
    count->setObjectName("gamesCount");
    connect(m_games, &QAbstractItemModel::modelReset, this,
            [this, count] { count->setText(tr("Games: %L1").arg(m_games->ids().size())); });
    connect(&database, &DatabaseService::changed, this, [this] { m_games->list(listing()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* top = new QHBoxLayout;
    top->addWidget(caption);
    top->addWidget(m_collection, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(count, 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_card, 1);
    layout->addLayout(foot);
    m_card->list().setFocus();
    resize((QSize(56, 34) * fontMetrics().height()).boundedTo(parent->size()));
}

void GamesDialog::list(const GameListing& listing, int row)
{
    setWindowTitle(listing.position ? tr("Games that reached this position") : tr("Games in the database"));
    connect(
        m_games, &QAbstractItemModel::modelReset, this, [this, row] { m_card->list().selectRow(row); },
        Qt::SingleShotConnection);
    m_games->list(listing);
    filter(listing.query);
}

void GamesDialog::filter(const GameQuery& query)
{
    GameListing filtered = listing();
    filtered.query = query;
    const int index = query.collection ? m_collection->findData(*query.collection) : 0;
    // The collection may have been removed since the list was last open.
    if (index < 0)
        filtered.query.collection.reset();
    m_collection->setCurrentIndex(std::max(index, 0));
    m_card->showFilter(GameFilterDialog::describe(query, {}));
    m_games->list(filtered);
}

} // namespace wuzi
