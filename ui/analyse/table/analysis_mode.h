#pragma once

#include "core/preparation/live_analysis.h"
#include "core/preparation/preparation.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class Overlay;
class Workbench;

/// Live analysis of whatever position is on the board, by one engine or two. What they find goes to the
/// database.
class AnalysisMode : public AnalyseFeature {
    Q_OBJECT

public:
    AnalysisMode(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay);
    ~AnalysisMode() override { stopSearching(); }
    Q_DISABLE_COPY_MOVE(AnalysisMode)

    bool isOn() const { return m_isOn; }
    void switchTo(bool isOn);
    /// One or two, in the order in which they were chosen. Wuzi's own has an empty name.
    QStringList engines() const;
    /// Adds it, in place of the earlier of two, or takes it away unless it is the only one.
    void toggleEngine(const QString& name);
    /// Another of the first engine, for a tool to use.
    std::shared_ptr<Analyst> makeAnalyst();

    /// Those that are on the position on the board.
    std::vector<const LiveAnalysis*> analysers() const;
    /// What there is to prepare, while the record's opening rule has steps left.
    std::optional<PreparationQuestion> openingQuestion() const;
    /// Whether the table goes by that rule. No engine searches the position itself then.
    bool followsOpening() const;
    /// Starts Wuzi's engine on the opening rule's table.
    void prepare();
    bool isOnFifthMoves() const { return m_focus.isOnFifthMoves; }
    /// Which moves are searched; empty if all are.
    QString remark() const;
    int lineCount() const { return countSetting().in(settings()); }
    void setLineCount(int count);

signals:
    void updated();

private:
    /// What the user has asked about one position. It ends when the position changes.
    struct Focus {
        Position position{};
        std::vector<Point> only{};
        std::vector<Point> unwanted{};
        bool isOnFifthMoves = false;
    };

    /// An engine at work.
    struct Seat {
        LiveAnalysis analyser;
        /// What its analyst was made for. Empty while the seat is free.
        std::optional<std::pair<QString, AnalysisSettings>> made;
    };

    void setEngines(const QStringList& names);
    void stopSearching();
    void dropEngine(const QString& name, const QString& reason);
    void seatEngines();
    void bindEngineCommands();
    void bindFocusCommands();
    void togglePoint(std::vector<Point>& points, std::vector<Point>& others);
    void follow();
    void showFocus();
    AnalysisSettings::Number countSetting() const;

    Workbench& m_bench;
    Overlay& m_overlay;
    bool m_isOn = false;
    Focus m_focus;
    std::array<Seat, 2> m_seats;
};

} // namespace wuzi
