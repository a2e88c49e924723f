#include "ui/place/widgets/game_list_dialog.h"

#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTableView>

namespace wuzi {
namespace {

/// Rows of one height, so that the length of a list costs nothing.
void styleAsList(QTableView& table)
{
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.horizontalHeader()->setHighlightSections(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() * 3 / 2);
}

} // namespace

GameListDialog::GameListDialog(const QString& title, const QList<GameSummary>& games, QWidget* parent)
    : QDialog(parent),
      m_games(games),
      m_layout(new QVBoxLayout(this)),
      m_players(new QLineEdit(this)),
      m_event(new QLineEdit(this)),
      m_result(new QComboBox(this)),
      m_opening(new QComboBox(this)),
      m_order(new QComboBox(this)),
      m_table(new QTableView(this)),
      m_count(plainLabel(this))
{
    setWindowTitle(title);
    addFilters();
    setUpTable();
    offerNames(games);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close, this);
    m_open = buttons->button(QDialogButtonBox::Open);
    m_open->setDefault(true);
    setButtonKind(m_open, ButtonKind::Main);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_count, 1);
    bottom->addWidget(buttons);
    m_layout->addWidget(m_table, 1);
    m_layout->addLayout(bottom);
    connect(buttons, &QDialogButtonBox::accepted, this, &GameListDialog::chooseSelected);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize((QSize(64, 36) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    showRows();
    m_table->setFocus();
}

void GameListDialog::addFilters()
{
    m_result->addItem(tr("Any"));
    for (int result = 0; result <= static_cast<int>(GameResult::None); ++result)
        m_result->addItem(GameSummary::resultName(static_cast<GameResult>(result)));
    m_opening->addItem(tr("Any"));
    for (int opening = 0; opening < GameSummary::openingCount; ++opening)
        m_opening->addItem(GameSummary::openingName(opening));
    m_opening->addItem(tr("Other"));
    // A header cannot be clicked by keyboard.
    for (int column = 0; column < GameListModel::ColumnCount; ++column) {
        const QString name = m_games.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_order->addItems({name, tr("%1, reversed").arg(name)});
    }

    auto* grid = new QGridLayout;
    const QList<std::pair<QWidget*, QString>> fields{{m_players, tr("&Player")},
                                                     {m_event, tr("&Event")},
                                                     {m_result, tr("&Result")},
                                                     {m_opening, tr("Ope&ning")},
                                                     {m_order, tr("&Sort by")}};
    for (int column = 0; const auto& [field, text] : fields) {
        auto* label = new QLabel(text, this);
        label->setBuddy(field);
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    }
    m_layout->addLayout(grid);
    for (QLineEdit* editor : {m_players, m_event}) {
        editor->setClearButtonEnabled(true);
        connect(editor, &QLineEdit::textChanged, this, &GameListDialog::applyFilter);
    }
    for (QComboBox* box : {m_result, m_opening})
        connect(box, &QComboBox::currentIndexChanged, this, &GameListDialog::applyFilter);
}

void GameListDialog::offerNames(const QList<GameSummary>& games)
{
    m_naming.start(
        [games](const Progress& /*progress*/) {
            QSet<QString> names;
            for (const GameSummary& game : games)
                names << game.black << game.white;
            names.remove({});
            QStringList sorted = names.values();
            sorted.sort(Qt::CaseInsensitive);
            return sorted;
        },
        [this](const QStringList& names) {
            auto* completer = new QCompleter(names, m_players);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            m_players->setCompleter(completer);
        });
}

void GameListDialog::setUpTable()
{
    m_table->setAccessibleName(tr("Games"));
    m_table->setModel(&m_games);
    styleAsList(*m_table);
    QHeaderView* header = m_table->horizontalHeader();
    for (int column = 0; const int width : {4, 10, 10, 6, 7, 0, 9, 4})
        header->resizeSection(column++, width * fontMetrics().height());
    header->setSectionResizeMode(GameListModel::Event, QHeaderView::Stretch);
    header->setSortIndicator(GameListModel::Number, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_order->setCurrentIndex(2 * column + (order == Qt::DescendingOrder ? 1 : 0));
    });
    connect(m_order, &QComboBox::currentIndexChanged, header, [header](int index) {
        header->setSortIndicator(index / 2, index % 2 == 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
    });
    connect(&m_games, &QAbstractItemModel::modelReset, this, &GameListDialog::showRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_selected = m_games.gameAt(index.row());
            });
    connect(m_table, &QTableView::doubleClicked, this, &GameListDialog::chooseSelected);
}

void GameListDialog::selectGame(int game)
{
    m_selected = game;
    showRows();
}

void GameListDialog::offerReview()
{
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton* review = findChild<QDialogButtonBox*>()->addButton(tr("Re&view the selected games"),
                                                                    QDialogButtonBox::ActionRole);
    review->setAutoDefault(false);
    connect(review, &QPushButton::clicked, this, [this] {
        QList<int> games;
        for (int row = 0; row < m_games.rowCount({}); ++row) {
            if (m_table->selectionModel()->isSelected(m_games.index(row, 0)))
                games << m_games.gameAt(row);
        }
        if (games.isEmpty())
            return;
        accept();
        emit reviewWanted(games);
    });
}

void GameListDialog::applyFilter()
{
    GameFilter filter{m_players->text(), m_event->text()};
    if (m_result->currentIndex() > 0)
        filter.result = static_cast<GameResult>(m_result->currentIndex() - 1);
    if (m_opening->currentIndex() > 0)
        filter.opening = m_opening->currentIndex() - 1;
    m_games.setFilter(filter);
}

void GameListDialog::showRows()
{
    const int rows = m_games.rowCount({});
    m_count->setText(tr("Games shown: %L1 of %L2").arg(rows).arg(m_games.gameCount()));
    m_open->setEnabled(rows > 0);
    m_table->selectionModel()->setCurrentIndex(m_games.index(std::max(0, m_games.rowOf(m_selected)), 0),
                                               QItemSelectionModel::ClearAndSelect |
                                                   QItemSelectionModel::Rows);
    m_table->scrollTo(m_table->currentIndex());
}

void GameListDialog::chooseSelected()
{
    if (m_games.rowCount({}) == 0)
        return;
    accept();
    emit gameChosen(m_selected);
}

} // namespace wuzi
