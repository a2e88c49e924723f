#include "ui/analyse/games/listed_games_model.h"

#include "core/database/game_holdings.h"
#include "core/database/game_names.h"
#include "core/game/game_summary.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

constexpr int rowsPerBlock = 64;
constexpr int mostBlocksKept = 64;
/// Older ones have been scrolled past.
constexpr int mostBlocksLacking = 4;

std::span<const qint64> blockOfIds(std::span<const qint64> ids, int block)
{
    const std::span<const qint64> rest = ids.subspan(static_cast<std::size_t>(block) * rowsPerBlock);
    return rest.first(std::min<std::size_t>(rest.size(), rowsPerBlock));
}

/// Black's points and White's, which leave the names more room than words do.
QString pointsOf(GameResult result)
{
    switch (result) {
    case GameResult::BlackWon: return ListedGamesModel::tr("1–0");
    case GameResult::WhiteWon: return ListedGamesModel::tr("0–1");
    case GameResult::Drawn: return ListedGamesModel::tr("½–½");
    case GameResult::None: break;
    }
    return {};
}

QString cellOfGame(const GameFacts& game, GameColumn column)
{
    const auto name = [](const NamedPlayer& player) {
        return player.name.isEmpty() ? QString("?") : printable(player.label());
    };
    switch (column) {
    case GameColumn::Black: return name(game.black);
    case GameColumn::White: return name(game.white);
    case GameColumn::Result: return pointsOf(game.result);
    case GameColumn::Date: return game.date.text();
    case GameColumn::Event: return printable(game.event);
    case GameColumn::Rating: return game.rating > 0 ? QString::number(game.rating) : QString();
    case GameColumn::Length: return QString::number(game.length);
    }
    return {};
}

} // namespace

ListedGamesModel::ListedGamesModel(DatabaseService& database, QObject* parent)
    : QAbstractTableModel(parent),
      m_database(database),
      m_listing(database.threads()),
      m_describing(database.threads())
{
    m_fetchSoon.setSingleShot(true);
    connect(&m_fetchSoon, &QTimer::timeout, this, &ListedGamesModel::fetchBlock);
}

void ListedGamesModel::list(const GameListing& listing)
{
    // To begin again would starve a long listing while an engine's findings come in.
    m_isCheckDue = m_listing.isRunning() && listing == m_wanted;
    m_wanted = listing;
    if (!m_isCheckDue)
        fetchList();
}

void ListedGamesModel::fetchList()
{
    const std::optional<qint64> shownRevision = m_wanted == m_shown.listing ? m_shown.revision : std::nullopt;
    m_database.run(
        m_listing, DatabaseService::Use::Read,
        [listing = m_wanted, shownRevision](Database& database, const TaskRun& /*run*/, Contents& contents) {
            contents = {listing, revisionOfGames(database)};
            if (contents.revision == shownRevision)
                return;
            contents.ids = listGames(database, listing);
            contents.namesakes = listNamesakes(database, listing.query.player) +
                                 listNamesakes(database, listing.query.opponent);
            contents.first = describeGames(database, blockOfIds(contents.ids, 0));
        },
        [this, shownRevision](const Contents& contents, bool hasFailed) {
            if (!shownRevision || (!hasFailed && contents.revision != shownRevision)) {
                m_describing.cancel();
                beginResetModel();
                m_shown = hasFailed ? Contents{m_wanted} : contents;
                m_blocks = {{0, std::exchange(m_shown.first, {})}};
                m_lacking.clear();
                endResetModel();
            }
            if (std::exchange(m_isCheckDue, false))
                fetchList();
        });
}

void ListedGamesModel::fetchBlock()
{
    m_lacking.removeIf([this](int block) { return m_blocks.contains(block); });
    if (m_lacking.isEmpty() || m_describing.isRunning())
        return;
    const int block = m_lacking.takeLast();
    const std::span<const qint64> some = blockOfIds(m_shown.ids, block);
    m_database.run(
        m_describing, DatabaseService::Use::Read,
        [ids = std::vector(some.begin(), some.end())](Database& database, const TaskRun& /*run*/,
                                                      QList<GameFacts>& facts) {
            facts = describeGames(database, ids);
        },
        [this, block](const QList<GameFacts>& facts, bool hasFailed) {
            if (hasFailed)
                return;
            if (m_blocks.size() >= mostBlocksKept)
                m_blocks.clear();
            m_blocks.insert(block, facts);
            const int first = block * rowsPerBlock;
            emit dataChanged(index(first, 0), index(first + static_cast<int>(facts.size()) - 1, columns - 1));
            fetchBlock();
        });
}

QString ListedGamesModel::titleOf(GameColumn column)
{
    const std::array<QString, columns> titles{Wording::colour(Stone::Black),
                                              Wording::colour(Stone::White),
                                              tr("Result"),
                                              tr("Date"),
                                              tr("Event"),
                                              tr("Rating"),
                                              tr("Length")};
    return titles[static_cast<std::size_t>(column)];
}

int ListedGamesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.ids.size());
}

int ListedGamesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : columns;
}

QVariant ListedGamesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return {};
    const int block = index.row() / rowsPerBlock;
    const auto found = m_blocks.constFind(block);
    if (found == m_blocks.cend()) {
        m_lacking.removeOne(block);
        m_lacking << block;
        if (m_lacking.size() > mostBlocksLacking)
            m_lacking.removeFirst();
        m_fetchSoon.start();
        return {};
    }
    const GameFacts game = found->value(index.row() % rowsPerBlock);
    if (role == Qt::DisplayRole)
        return cellOfGame(game, static_cast<GameColumn>(index.column()));
    // The keys move by whole rows, and a narrow list hides some columns.
    QStringList cells{cellOfGame(game, GameColumn::Black), cellOfGame(game, GameColumn::White),
                      GameSummary::resultName(game.result), game.date.text(), printable(game.event)};
    cells.removeAll(QString());
    return role == Qt::ToolTipRole ? "<qt>" + cells.join(", ").toHtmlEscaped() : cells.join(", ");
}

QVariant ListedGamesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? titleOf(static_cast<GameColumn>(section))
               : QVariant();
}

} // namespace wuzi
