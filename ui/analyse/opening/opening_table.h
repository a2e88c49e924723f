#pragma once

#include "core/database/database_service.h"
#include "core/database/move_table.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/opening/opening_card.h"

namespace wuzi {

class AnalysisMode;
class Overlay;

/// The table of a position while the record's opening rule has steps left. It shows what is stored, and goes
/// on searching while analysis is on.
class OpeningTable : public AnalyseFeature {
    Q_OBJECT

public:
    OpeningTable(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis, Overlay& overlay);

    /// Null until the first show().
    QWidget* card() const { return m_card; }
    /// `view` has the games and the record's moves.
    void show(const MoveTable::View& view, const GameQuery& query, QWidget* parent);
    /// While another table, or another place, is shown.
    void rest();

private:
    /// What the running or finished work is for.
    struct Asked {
        PreparationQuestion question;
        bool isSearch;
        AnalysisSettings settings;

        bool operator==(const Asked&) const = default;
    };
    struct Counted {
        Position position;
        Protocol protocol;
        GameQuery query;

        bool operator==(const Counted&) const = default;
    };

    void ask(const Asked& asked);
    void showRows();
    std::vector<OpeningCard::Row> rows() const;
    void showMarks();
    void countGames();
    void keepChosen();

    AnalysisMode& m_analysis;
    Overlay& m_overlay;
    OpeningCard* m_card = nullptr;
    std::optional<Asked> m_asked;
    Preparation m_preparation;
    std::vector<MoveRow> m_known;
    GameQuery m_query;
    std::optional<Counted> m_counted;
    StepCounts m_counts;
    Task<DatabaseAnswer<Preparation>> m_preparing;
    Task<DatabaseAnswer<StepCounts>> m_counting;
};

} // namespace wuzi
