#include "ui/games/games_place.h"

#include "ui/games/game_row_painter.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QTimer>

namespace wuzi {
namespace {

/// Set once the games of a version without stars have been looked through for wins.
constexpr const char* winsCreditedKey = "people/earlierStarsCredited";

} // namespace

GamesPlace::GamesPlace(Shell& shell, RecentWork& recentWork, const GameModel& played, const Tabs& tabs,
                       SeatFinder findSeats)
    : Place(shell),
      m_library(shell.workspace().library()),
      m_recentWork(recentWork),
      m_people(shell.workspace().people()),
      m_remover(m_library, played, tabs, shell.messages()),
      m_findSeats(std::move(findSeats))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(spacingStep);
    connect(this, &Place::entered, this, &GamesPlace::refresh);
    connect(this, &Place::left, this, [this] { m_startRow = 0; });
    connect(&m_remover, &GameRemover::removed, this, &GamesPlace::dropRows);
    connect(&m_remover, &GameRemover::listOutdated, this, &GamesPlace::readGames);
    const auto refreshIfShown = [this] {
        if (isInFront())
            refresh();
    };
    connect(&m_people, &People::changed, this, refreshIfShown);
    connect(&m_library, &GameLibrary::failureChanged, this, refreshIfShown);
    connect(&recentWork, &RecentWork::changed, this, [this] { m_rows.setRecords(m_recentWork.entries()); });
    connect(&shell, &Shell::retranslated, this, [this] {
        // The names of colours and levels in it are in the old language.
        m_rows.setGames({});
        if (isInFront())
            refresh();
    });
    shell.bind(Command::ReviewAll,
               {.run = [this] { reviewAll(); },
                .isPossible = [this] { return m_rows.rowCount({}) > 0 && m_rows.rowAt(0).game; },
                .text =
                    [this] {
                        return hasSelection() ? tr("Re&view the selected games")
                                              : tr("Re&view all these games");
                    }},
               this, this);
    const auto bringBack = [this] {
        this->shell().show(*this);
        m_remover.bringBackAll();
    };
    shell.bind(Command::BringBackGames, {bringBack, [this] { return m_remover.canBringBack(); }}, this,
               nullptr);
    // After the first paint.
    if (!shell.settings().contains(winsCreditedKey))
        QTimer::singleShot(0, this, &GamesPlace::creditEarlierWins);
}

void GamesPlace::setVisible(bool isVisible)
{
    if (isVisible && !m_list)
        makePage();
    Place::setVisible(isVisible);
}

void GamesPlace::takeFocus()
{
    m_list->setFocus();
}

void GamesPlace::makePage()
{
    m_heading = plainLabel(this, TextSize::Display);
    m_summary = quietLabel(this);
    m_summary->setWordWrap(false);
    m_views = new Segments({}, QStringList(static_cast<int>(GameRows::View::Records) + 1), this);
    m_views->setCurrent(0);
    m_search = new QLineEdit(this);
    m_list = new QListView(this);
    m_list->setModel(&m_rows);
    m_list->setItemDelegate(new GameRowPainter(
        m_rows, [this] { return hasSelection(); }, m_list));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_nothing = plainLabel(m_list->viewport());
    m_nothing->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_nothing);
    makeRemoveAction();

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_summary);
    top->addWidget(actionButton(shell().action(Command::Collections), this));
    auto* filters = new QHBoxLayout;
    filters->addWidget(m_views, 3);
    filters->addWidget(m_search, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch(1);
    buttons->addWidget(actionButton(m_remove, this));
    buttons->addWidget(actionButton(shell().action(Command::ReviewAll), this));
    noticeColumn().addLayout(top);
    noticeColumn().addLayout(filters);
    noticeColumn().addWidget(m_list, 1);
    noticeColumn().addLayout(buttons);

    connect(m_views, &Segments::chosen, this, &GamesPlace::showView);
    connect(m_search, &QLineEdit::textChanged, this, &GamesPlace::showView);
    connect(m_search, &QLineEdit::returnPressed, this, &GamesPlace::takeFocus);
    connect(&m_rows, &QAbstractItemModel::modelReset, this, &GamesPlace::showRows);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_list->viewport()->update();
        showRemoveAction();
        shell().refresh();
    });
    // A click with Ctrl or Shift has only changed the selection.
    const auto chooseUnlessSelecting = [this](const QModelIndex& index) {
        if (!QGuiApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
            choose(index);
    };
    connect(m_list, &QListView::clicked, this, chooseUnlessSelecting);
    connect(m_list, &QListView::activated, this, chooseUnlessSelecting);
}

void GamesPlace::makeRemoveAction()
{
    m_remove = new QAction(this);
    m_remove->setShortcut(Qt::Key_Delete);
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_remove->setAutoRepeat(false);
    connect(m_remove, &QAction::triggered, this, &GamesPlace::removeSelected);
    m_list->addAction(m_remove);
    // A plain click opens a game, so this is how the mouse picks out a single one.
    auto* menu = new QMenu(m_list);
    menu->addAction(m_remove);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, menu](QPoint where) {
        if (m_remove->isEnabled())
            menu->popup(m_list->viewport()->mapToGlobal(where));
    });
}

void GamesPlace::showTexts()
{
    const QString name = m_people.nameOf(m_people.currentId());
    m_heading->setText(name.isEmpty() ? tr("My games") : tr("%1’s games").arg(name));
    m_list->setAccessibleName(m_heading->text());
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    const QStringList views{tr("All"), tr("Won"), tr("Lost"), tr("Unfinished"),
                            tr("Files and drafts (%1)").arg(m_rows.recordCount())};
    for (int index = 0; index < views.size(); ++index)
        m_views->button(index)->setText(views[index]);
}

void GamesPlace::showView()
{
    m_startRow = 0;
    m_rows.setView(static_cast<GameRows::View>(m_views->current()), m_search->text());
}

void GamesPlace::showRows()
{
    showTexts();
    m_summary->setText(m_rows.summary());
    m_list->selectionModel()->setCurrentIndex(m_rows.index(std::min(m_startRow, m_rows.rowCount({}) - 1)),
                                              QItemSelectionModel::ClearAndSelect);
    showRemoveAction();
    shell().refresh();
    const bool isFiltered = m_views->current() != 0 || !m_search->text().isEmpty();
    m_nothing->setText(isFiltered
                           ? tr("Nothing here.")
                           : tr("No games yet. Every game that you finish or leave will be listed here."));
    m_nothing->setVisible(m_rows.rowCount({}) == 0 && !m_reading.isRunning());
}

void GamesPlace::refresh()
{
    m_rows.setRecords(m_recentWork.entries());
    m_recentWork.refresh();
    m_library.afterWrites(this, [this] { readGames(); });
}

void GamesPlace::readGames()
{
    m_reading.start([earlier = m_rows.games(), folder = m_library.folder()](
                        const Progress& progress) { return earlier.refreshed(folder, progress); },
                    [this](const PlayedGames& played) {
                        if (!played.unreadable.isEmpty())
                            shell().messages().showNotice(
                                tr("These games cannot be read: %1").arg(played.unreadable.join(u' ')));
                        m_rows.setGames(withSeats(played));
                    });
    shell().messages().showProgress(m_reading, tr("Reading your games…"));
}

PlayedGames GamesPlace::withSeats(PlayedGames played) const
{
    const QList<GameId> seated = m_findSeats();
    for (PlayedGames::Game& game : played.games)
        game.hasSeat = seated.contains(game.id);
    return played;
}

void GamesPlace::creditEarlierWins()
{
    m_crediting.start(
        [folder = m_library.folder()](const Progress& progress) {
            return PlayedGames().refreshed(folder, progress);
        },
        [this](const PlayedGames& played) {
            for (const PlayedGames::Game& game : played.games) {
                // Those versions did not note hints, so the star for a win without any is not given.
                if (game.levelBeaten)
                    m_people.addStars(game.info.people, *game.levelBeaten,
                                      {.win = true, .asWhite = game.summary.result == GameResult::WhiteWon});
            }
            shell().settings().setValue(winsCreditedKey, true);
        });
}

bool GamesPlace::hasSelection() const
{
    const QItemSelection ranges = m_list ? m_list->selectionModel()->selection() : QItemSelection();
    return ranges.size() > 1 || (ranges.size() == 1 && ranges.first().height() > 1);
}

void GamesPlace::reviewAll()
{
    const bool isOfSelection = hasSelection();
    QList<GameId> ids;
    for (int row = 0; row < m_rows.rowCount({}); ++row) {
        if (!isOfSelection || m_list->selectionModel()->isSelected(m_rows.index(row)))
            ids << m_rows.rowAt(row).game->id;
    }
    emit reviewOfAllWanted(ids);
}

void GamesPlace::showRemoveAction()
{
    m_remove->setText(hasSelection() ? tr("Remove the selected games") : tr("Remove this game"));
    m_remove->setEnabled(m_list->selectionModel()->hasSelection() && m_rows.rowAt(0).game);
}

void GamesPlace::removeSelected()
{
    QList<GameRemover::Game> games;
    m_startRow = m_rows.rowCount({});
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes()) {
        const GameRow row = m_rows.rowAt(index.row());
        games << GameRemover::Game{row.game->id, row.title};
        m_startRow = std::min(m_startRow, index.row());
    }
    m_remover.remove(games);
}

void GamesPlace::dropRows(const QList<GameId>& ids)
{
    PlayedGames left = m_rows.games();
    left.games.removeIf([&](const PlayedGames::Game& game) { return ids.contains(game.id); });
    m_rows.setGames(left);
    // A reading that is under way may have found them still.
    if (m_reading.isRunning())
        readGames();
}

void GamesPlace::choose(const QModelIndex& index)
{
    const GameRow row = m_rows.rowAt(index.row());
    if (row.record)
        emit recordWanted(RecentWork::Entry(*row.record));
    else if (row.game->isContinuable())
        emit continueWanted(GameId(row.game->id));
    else
        emit reviewWanted(GameId(row.game->id));
}

} // namespace wuzi
