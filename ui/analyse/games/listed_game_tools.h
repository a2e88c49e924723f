#pragma once

#include "core/database/game_list.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/games/game_filter_dialog.h"

namespace wuzi {

/// Filters, opens and saves the games of a list, in the background.
class ListedGameTools : public AnalyseFeature {
    Q_OBJECT

public:
    static constexpr int mostGamesInOneTab = 5000;

    ListedGameTools(BoardPlace& owner, Tabs& tabs);

    /// Asks for a filter in a dialog over `parent`. `use` hears nothing after Cancel, or once `parent` has
    /// gone.
    void chooseFilter(const GameQuery& query, QWidget* parent,
                      const std::function<void(const GameQuery&)>& use);
    /// The query in words; empty if it lets all games pass.
    QString describe(const GameQuery& query) const { return GameFilterDialog::describe(query, m_choices); }

    /// In one tab, turned to match any `position`. False, after a message, if they are too many.
    bool open(const std::vector<qint64>& ids, const std::optional<Position>& position);
    /// Opens a tab, with a way back to the present one.
    void visit(const GameRecord& game, NodeId node, const std::function<QString()>& remark);
    /// Asks for the file first.
    void save(const std::vector<qint64>& ids);

signals:
    void visited();

private:
    void openOne(qint64 id, const std::optional<Position>& position);
    void openSeveral(const std::vector<qint64>& ids, const std::optional<Position>& position);
    void saveAs(const std::vector<qint64>& ids, const QString& path);

    /// As they were when a filter was last chosen.
    FilterChoices m_choices;
    bool m_isLoadingForBoard = false;
    NoticeHandle m_notice{messages()};
    Task<DatabaseAnswer<FilterChoices>> m_listing;
    Task<DatabaseAnswer<std::optional<GameOnBoard>>> m_loading;
    Task<DatabaseAnswer<QString>> m_gathering;
    Task<DatabaseAnswer<SavedGames>> m_saving;
};

} // namespace wuzi
