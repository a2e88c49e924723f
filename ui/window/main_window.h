#pragma once

#include "core/document/tabs.h"
#include "core/session/play_session.h"
#include "core/text/language.h"
#include "ui/place/board_place.h"
#include "ui/place/recent_work.h"

#include <QMainWindow>
#include <QTimer>

namespace wuzi {

class AnalysePlace;
class DatabaseActions;
class Exports;
class PlayPlace;
class PracticeSets;
class ViewOptions;

/// Lays out the rail, the places and the message bar. It owns the tabs, which outlive the places.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, PlaySession& session, Language& language);
    ~MainWindow() override;

    /// Opens a record in the background, in Analyse. `variant` is for a file that states none.
    void openFile(const QString& path, std::optional<Variant> variant = {}, bool isRuleGiven = false);
    /// Goes to where the window was last closed.
    void returnToLastPlace();
    /// Blocks until all the user's work is written, or has failed.
    void finishWriting();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPlaces();
    void showFailures();
    /// Empty if quitting would lose nothing.
    QString lossByQuitting() const;
    bool mayClose();
    void addWindowCommands(ViewOptions& view);
    void layOut();
    void restoreSize(const QSettings& settings);
    void rememberGeometry();
    void takeEscape();

    TextScale m_textScale;
    Workspace& m_workspace;
    PlaySession& m_session;
    Tabs m_tabs{m_workspace.library(), m_workspace.dataFolder()};
    RecentWork m_recentWork{m_tabs, m_workspace.settings()};
    QString m_lastPlace = m_workspace.settings().value(Workspace::placeKey).toString();
    /// The user has agreed to quit although something is not saved.
    bool m_acceptsLoss = false;
    MessageBar* m_messages = nullptr;
    Shell* m_shell = nullptr;
    PlayPlace* m_play = nullptr;
    AnalysePlace* m_analyse = nullptr;
    PracticeSets* m_sets = nullptr;
    Exports* m_exports = nullptr;
    DatabaseActions* m_databaseActions = nullptr;
    QTimer m_geometrySettled;
};

} // namespace wuzi
