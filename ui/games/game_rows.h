#pragma once

#include "core/library/played_games.h"
#include "core/people/people.h"
#include "ui/place/recent_work.h"

#include <QAbstractListModel>

namespace wuzi {

/// A line of the Games page, as the current person sees it.
struct GameRow {
    QString title{};
    QString details{};
    QString verdict{};
    SideResult result = SideResult::Unknown;
    /// What choosing it does.
    QString action{};
    /// One of these two is set.
    const PlayedGames::Game* game = nullptr;
    const RecentWork::Entry* record = nullptr;
};

/// The current person's games, or the recent files and drafts. A row is worded only when it is shown, so the
/// length of the list costs little.
class GameRows : public QAbstractListModel {
    Q_OBJECT

public:
    enum class View : std::uint8_t { All, Won, Lost, Unfinished, Records };

    GameRows(const People& people, QObject* parent) : QAbstractListModel(parent), m_people(people) {}

    const PlayedGames& games() const { return m_games; }
    qsizetype recordCount() const { return m_records.size(); }
    void setGames(PlayedGames games);
    void setRecords(QList<RecentWork::Entry> records);
    /// `search` must be part of a name, the rule or the date.
    void setView(View view, const QString& search);

    GameRow rowAt(int row) const;
    /// How the listed games went.
    QString summary() const;

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_listed.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void relist();
    SideResult resultOf(const PlayedGames::Game& game) const;

    const People& m_people;
    PlayedGames m_games;
    QList<RecentWork::Entry> m_records;
    View m_view = View::All;
    QString m_search;
    /// Places in the games, or in the records.
    QList<qsizetype> m_listed;
};

} // namespace wuzi
