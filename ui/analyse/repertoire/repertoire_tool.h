#pragma once

#include "core/database/database_service.h"
#include "core/repertoire/own_departures.h"
#include "ui/analyse/analyse_feature.h"

#include <QPointer>

namespace wuzi {

class QuietList;
class Workbench;

/// Marks a branch as my repertoire, leads to its training, and checks it.
class RepertoireTool : public AnalyseFeature {
    Q_OBJECT

public:
    RepertoireTool(BoardPlace& owner, Tabs& tabs, Workbench& bench);

signals:
    void trainingWanted(const wuzi::Games& games);
    /// The current person has made that file a repertoire of theirs.
    void fileAdopted(const QString& path);

private:
    /// One line of a check, and what choosing it does.
    struct Remark {
        /// In the order of the list.
        enum class Kind : std::uint8_t { OwnGame, Refuted, Gap };

        Kind kind;
        /// In the present language.
        std::function<QString()> text;
        std::function<void()> follow;
    };

    struct Ending {
        std::shared_ptr<const Repertoire> repertoire{};
        bool hasGames = false;
        bool isComplete = false;
    };

    void updateTexts() override;
    void toggleMark(Stone colour);
    void adopt();
    void train();
    void makePanel();
    void showPanel();
    void makeReport();
    void showReport();
    void check();
    void takeRemark(Remark remark);
    void takeDepartures(const std::vector<OwnDeparture>& departures);
    void endCheck(const Ending& ending);
    /// Empty until the check has ended.
    QString verdict() const;
    void goTo(const QList<int>& order, const Repertoire::Source& source, const Position& position);
    void openGame(const OwnDeparture& departure);

    Workbench& m_bench;
    QWidget* m_panel = nullptr;
    QLabel* m_summary = nullptr;
    /// What a check has found has the whole column, since its lines are many and long.
    QWidget* m_report = nullptr;
    QLabel* m_counts = nullptr;
    QuietList* m_list = nullptr;
    /// Whose file is adopted once it has one.
    QPointer<Document> m_adopted;
    /// What the remarks are about.
    QPointer<Document> m_checked;
    std::vector<Remark> m_remarks;
    std::optional<Ending> m_ending;
    NoticeHandle m_unsaved{messages()};
    Task<DatabaseAnswer<Ending>> m_checking;
};

} // namespace wuzi
