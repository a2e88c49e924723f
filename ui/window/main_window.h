#pragma once

#include "core/game/autosave.h"
#include "core/game/language.h"
#include "ui/window/feature.h"

#include <QTimer>

namespace wuzi {

/// Lays out the board, the side column and the message bar, and installs the features. It decides nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameModel& model, Table& table, Autosave& autosave, QSettings& settings, Language& language);
    ~MainWindow() override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void addFeatures(const WindowParts& parts, Autosave& autosave, Language& language);
    void retranslate();
    void rememberGeometry();

    QSettings& m_settings;
    BoardWidget* m_board;
    SideColumn* m_side;
    MessageBar* m_messages;
    Menus m_menus;
    QTimer m_geometrySettled;
};

} // namespace wuzi
