#pragma once

#include "core/preparation/preparation.h"
#include "core/preparation/step_counts.h"
#include "ui/kit/card.h"

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace wuzi {

class FifthsChart;

/// The ways to place an opening's next stone, and under them the fifth moves of the one that is chosen.
class OpeningCard : public Card {
    Q_OBJECT

public:
    struct Row {
        Point point;
        /// Empty if only the games or the record have it.
        std::optional<PreparedRow> prepared{};
        qint64 games = 0;
        bool isInRecord = false;
    };
    struct Content {
        PreparationQuestion question{};
        OpeningAdvice advice{};
        std::vector<Row> rows{};
        /// Of the position whose fifth moves are shown.
        StepCounts counts{};
        bool isSearching = false;
        /// What the record has after the last stone.
        OpeningNotes recorded{};
    };

    explicit OpeningCard(QWidget* parent);

    /// The chosen row stays chosen while the question is the same.
    void setContent(Content content);
    /// The first, until the user chooses another; null if there are none.
    const Row* chosenRow() const;
    bool isBeingRead() const;

signals:
    void rowChosen();
    void playWanted(wuzi::Point point);
    void keepWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Column : std::uint8_t {
        MoveColumn,
        WorthColumn,
        DeclareColumn,
        ReplyColumn,
        GamesColumn,
        OffersColumn,
        RecordColumn,
        DepthColumn,
        ColumnCount
    };

    bool isOnOffers() const;
    void showColumns();
    void fill(QTreeWidgetItem& item, const Row& row) const;
    void showChosen();

    Content m_content;
    /// The first stone of the chosen row, and whether that row has a worth.
    std::optional<std::pair<Point, bool>> m_chosen;
    QTreeWidget* m_list;
    FifthsChart* m_chart;
    QLabel* m_advice;
    QPushButton* m_keep;
};

} // namespace wuzi
