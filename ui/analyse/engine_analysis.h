#pragma once

#include "core/match/engine_client.h"
#include "ui/analyse/line_preview.h"

class QLabel;

namespace wuzi {

/// Analyses the position on the board with another engine.
class EngineAnalysis : public AnalyseFeature {
    Q_OBJECT

public:
    EngineAnalysis(AnalysePlace& owner, LinePreview& preview);

private:
    void updateTexts() override { showPanel(); }
    void start();
    void stop();
    void followPosition();
    void ask();
    void showAnswer(Move move);
    void showPanel();

    LinePreview& m_preview;
    /// The engine last chosen.
    QString m_name;
    /// Null while none analyses.
    std::unique_ptr<EngineClient> m_analyst;
    std::optional<Position> m_analysed;
    /// The time for the next look, which doubles.
    std::chrono::milliseconds m_time{};
    QStringList m_messages;
    QWidget* m_panel = nullptr;
    QLabel* m_verdict = nullptr;
    LineList* m_lines = nullptr;
};

} // namespace wuzi
