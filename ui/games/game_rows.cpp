#include "ui/games/game_rows.h"

#include "core/record/move_text.h"

namespace wuzi {

void GameRows::setGames(PlayedGames games)
{
    beginResetModel();
    m_games = std::move(games);
    relist();
    endResetModel();
}

void GameRows::setRecords(QList<RecentWork::Entry> records)
{
    beginResetModel();
    m_records = std::move(records);
    relist();
    endResetModel();
}

void GameRows::setView(View view, const QString& search)
{
    beginResetModel();
    m_view = view;
    m_search = search.trimmed();
    relist();
    endResetModel();
}

void GameRows::relist()
{
    const auto matches = [this](const QString& text) { return text.contains(m_search, Qt::CaseInsensitive); };
    m_listed.clear();
    if (m_view == View::Records) {
        for (qsizetype index = 0; index < m_records.size(); ++index) {
            if (matches(m_records[index].text))
                m_listed << index;
        }
        return;
    }
    for (qsizetype index = 0; index < m_games.games.size(); ++index) {
        const PlayedGames::Game& game = m_games.games[index];
        const SideResult result = resultOf(game);
        const bool isInView =
            m_view == View::All || (m_view == View::Won && result == SideResult::Win) ||
            (m_view == View::Lost && result == SideResult::Loss) ||
            (m_view == View::Unfinished && game.summary.result == GameResult::None && !game.isLesson);
        const GameSummary& summary = game.summary;
        if (isInView && m_people.isOwn(game.info) && !game.isFalseStart &&
            std::ranges::any_of(std::array{summary.black, summary.white, summary.event, summary.date},
                                matches))
            m_listed << index;
    }
}

SideResult GameRows::resultOf(const PlayedGames::Game& game) const
{
    return resultFor(m_people.ownColourIn(game.info), game.summary.result);
}

GameRow GameRows::rowAt(int row) const
{
    if (m_view == View::Records) {
        const RecentWork::Entry& record = m_records[m_listed[row]];
        return {.title = record.text,
                .details = printable(QDir::toNativeSeparators(record.path)),
                .action = tr("Open"),
                .record = &record};
    }
    const PlayedGames::Game& game = m_games.games[m_listed[row]];
    const GameSummary& summary = game.summary;
    const Stone side = m_people.ownColourIn(game.info);
    if (game.isLesson)
        return {
            printable(summary.event), printable(summary.date), {}, SideResult::Unknown, tr("Review"), &game};
    const QString title = side == Stone::None
                              ? tr("%1 against %2").arg(summary.black, summary.white)
                              : tr("Against %1").arg(side == Stone::Black ? summary.white : summary.black);
    QStringList details{summary.date, summary.event, tr("Moves: %1").arg(summary.moves)};
    details.removeAll(QString());
    const SideResult result = resultOf(game);
    const std::array verdicts{summary.result == GameResult::None ? tr("Unfinished")
                                                                 : GameSummary::resultName(summary.result),
                              tr("Won"), tr("Lost"), tr("Draw")};
    return {printable(title),
            printable(details.join(" · ")),
            verdicts[static_cast<std::size_t>(result)],
            result,
            game.isContinuable() ? tr("Continue") : tr("Review"),
            &game};
}

QString GameRows::summary() const
{
    if (m_view == View::Records || m_listed.isEmpty())
        return {};
    const auto count = [this](SideResult result) {
        return std::ranges::count(m_listed, result,
                                  [this](qsizetype index) { return resultOf(m_games.games[index]); });
    };
    return tr("Games: %L1 · Won: %L2 · Lost: %L3 · Drawn: %L4")
        .arg(m_listed.size())
        .arg(count(SideResult::Win))
        .arg(count(SideResult::Loss))
        .arg(count(SideResult::Draw));
}

QVariant GameRows::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)
        return {};
    const GameRow row = rowAt(index.row());
    return role == Qt::DisplayRole ? (row.title + ", " + row.verdict).trimmed()
                                   : row.details + ", " + row.action;
}

} // namespace wuzi
