#pragma once

#include "core/preparation/live_analysis.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class VariationView;

/// Live analysis of whatever position is on the board, by the chosen engine. What it finds goes to the
/// database.
class AnalysisMode : public AnalyseFeature {
    Q_OBJECT

public:
    AnalysisMode(BoardPlace& owner, Tabs& tabs, VariationView& variations);
    ~AnalysisMode() override { m_analyser.stop(); }
    Q_DISABLE_COPY_MOVE(AnalysisMode)

    /// Null while analysis is off.
    const LiveAnalysis* analyser() const { return m_isOn ? &m_analyser : nullptr; }
    /// What it has found so far, of the position on the board.
    std::vector<Finding> findings() const;
    /// On the fifth moves, or on which moves are searched; usually empty.
    QString remark() const;
    /// For the button that switches it on and off.
    QString stateText() const;
    int lineCount() const { return countSetting().in(settings()); }
    void setLineCount(int count);
    void switchTo(bool isOn);

    /// Empty for Wuzi's own.
    QString engineName() const { return m_engineName; }
    void chooseEngine(const QString& name);
    /// Another of the chosen engine, for a tool to use.
    std::shared_ptr<Analyst> makeAnalyst();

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

    void bindEngineCommands();
    void bindFocusCommands();
    void togglePoint(std::vector<Point>& points, std::vector<Point>& others);
    void follow();
    void showFocus();
    AnalysisSettings::Number countSetting() const;

    VariationView& m_variations;
    bool m_isOn = false;
    QString m_engineName;
    /// What the analyser's engine was made for.
    std::optional<std::pair<QString, AnalysisSettings>> m_made;
    Focus m_focus;
    LiveAnalysis m_analyser;
};

} // namespace wuzi
