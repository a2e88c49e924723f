#pragma once

#include "core/match/engine_client.h"
#include "ui/analyse/line_preview.h"

#include <memory>

class QLabel;
class QPlainTextEdit;

namespace wuzi {

/// Adds and removes other engines, analyses with one, and shows what passes on the wire.
class EngineTools : public Feature {
    Q_OBJECT

public:
    EngineTools(const WindowParts& parts, LinePreview& preview);

    QMenu* menu() const { return m_menu; }

    /// Tests the program, and adds it if it plays a move.
    void addEngine(const QString& path);
    void stopAnalysis();

private:
    void updateTexts() override { showPanel(); }
    void chooseFile();
    void listEngines(QMenu* menu, const std::function<void(const QString&)>& act);
    void endTrial();
    void analyseWith(const QString& name);
    void followPosition();
    void askAnalyst();
    void showAnswer(Move move);
    void showFailure(const QString& text);
    void showPanel();
    void log(const QString& name, const QString& line, bool isSent);

    LinePreview& m_preview;
    QMenu* m_menu;
    QAction* m_showsLog = nullptr;
    QAction* m_stop = nullptr;
    std::unique_ptr<EngineClient> m_trial;
    std::unique_ptr<EngineClient> m_analyst;
    QString m_analystName;
    std::optional<Position> m_analysed;
    /// The time for the next look, which doubles.
    std::chrono::milliseconds m_time{};
    QStringList m_messages;
    QWidget* m_panel = nullptr;
    QLabel* m_verdict = nullptr;
    LineList* m_lines = nullptr;
    QPlainTextEdit* m_log = nullptr;
    QStringList m_unshown;
    QTimer m_logDelay;
    bool m_showsFailure = false;
};

} // namespace wuzi
