#include "core/document/game_list_model.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QCollator>

#include <algorithm>
#include <numeric>

namespace wuzi {
namespace {

/// Null for a column that is sorted by number.
const QString* textIn(const GameSummary& game, int column)
{
    switch (column) {
    case GameListModel::Black: return &game.black;
    case GameListModel::White: return &game.white;
    case GameListModel::Event: return &game.event;
    case GameListModel::Date: return &game.date;
    default: return nullptr;
    }
}

QList<int> filteredGames(const QList<GameSummary>& games, const GameFilter& filter)
{
    const QStringList names = filter.players.simplified().split(u' ', Qt::SkipEmptyParts);
    const QString event = filter.event.trimmed();
    const auto hasWholeName = [whole = names.join(u' ')](const GameSummary& game) {
        return game.black.compare(whole, Qt::CaseInsensitive) == 0 ||
               game.white.compare(whole, Qt::CaseInsensitive) == 0;
    };
    const bool isOnePlayer = !names.isEmpty() && std::ranges::any_of(games, hasWholeName);
    QList<int> rows;
    for (int index = 0; index < games.size(); ++index) {
        const GameSummary& game = games[index];
        const auto plays = [&](const QString& name) {
            return game.black.contains(name, Qt::CaseInsensitive) ||
                   game.white.contains(name, Qt::CaseInsensitive);
        };
        if (filter.result.value_or(game.result) == game.result &&
            filter.opening.value_or(game.opening) == game.opening &&
            (event.isEmpty() || game.event.contains(event, Qt::CaseInsensitive)) &&
            (isOnePlayer ? hasWholeName(game) : std::ranges::all_of(names, plays)))
            rows << index;
    }
    return rows;
}

/// For each game, a number that orders it. Texts recur, so each is collated only once.
std::vector<int> sortRanks(const QList<GameSummary>& games, int column)
{
    QHash<QString, int> rankOfText;
    for (const GameSummary& game : games) {
        if (const QString* text = textIn(game, column))
            rankOfText.insert(*text, 0);
    }
    QStringList texts = rankOfText.keys();
    QCollator collator;
    collator.setNumericMode(true);
    std::sort(texts.begin(), texts.end(), std::ref(collator));
    for (int rank = 0; rank < texts.size(); ++rank)
        rankOfText[texts[rank]] = rank;

    std::vector<int> ranks;
    for (const GameSummary& game : games) {
        switch (column) {
        case GameListModel::Number: ranks.push_back(static_cast<int>(ranks.size())); break;
        case GameListModel::Result: ranks.push_back(static_cast<int>(game.result)); break;
        case GameListModel::Opening: ranks.push_back(game.opening); break;
        case GameListModel::Moves: ranks.push_back(game.moves); break;
        default: ranks.push_back(rankOfText.value(*textIn(game, column)));
        }
    }
    return ranks;
}

} // namespace

GameListModel::GameListModel(QList<GameSummary> games, QObject* parent)
    : QAbstractTableModel(parent), m_games(std::move(games)), m_rows(m_games.size())
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
}

void GameListModel::updateGames(const QList<GameSummary>& games)
{
    m_games = games;
    arrange();
}

void GameListModel::setFilter(const GameFilter& filter)
{
    m_filter = filter;
    arrange();
}

void GameListModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(std::clamp(column, 0, ColumnCount - 1));
    m_sortOrder = order;
    arrange();
}

void GameListModel::arrange()
{
    m_arranging.start(
        [games = m_games, filter = m_filter, column = m_sortColumn,
         order = m_sortOrder](const Progress& goesOn) {
            QList<int> rows = goesOn(0) ? filteredGames(games, filter) : QList<int>();
            if (goesOn(0)) {
                const std::vector<int> ranks = sortRanks(games, column);
                const int sign = order == Qt::AscendingOrder ? 1 : -1;
                std::stable_sort(rows.begin(), rows.end(), [&](int left, int right) {
                    return sign * ranks[left] < sign * ranks[right];
                });
            }
            return rows;
        },
        [this](QList<int> rows) {
            beginResetModel();
            m_rows = std::move(rows);
            endResetModel();
        });
}

int GameListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int GameListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GameListModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && (index.column() == Number || index.column() == Moves))
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const GameSummary& game = m_games[m_rows[index.row()]];
    constexpr qsizetype maxCellLength = 200;
    switch (index.column()) {
    case Number: return m_rows[index.row()] + 1;
    case Result: return GameSummary::resultName(game.result);
    case Opening: return GameSummary::openingName(game.opening);
    case Moves: return game.moves;
    default: return printable(textIn(game, index.column())->left(maxCellLength));
    }
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("No."),
                       Wording::colour(Stone::Black),
                       Wording::colour(Stone::White),
                       tr("Result"),
                       tr("Opening"),
                       tr("Event"),
                       tr("Date"),
                       tr("Moves")}
        .value(section);
}

} // namespace wuzi
