#pragma once

#include "core/document/document_session.h"
#include "core/net/ticket.h"
#include "core/text/language.h"
#include "ui/place/feature.h"

#include <QTimer>

namespace wuzi {

class NetworkMode;
class OpenActions;

/// Lays out the board, the side column and the message bar, and installs the features. It decides nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameModel& model, Table& table, Autosave& autosave, QSettings& settings, Language& language);
    ~MainWindow() override;

    /// Opens a record in the background. `variant` is for a file that states none.
    void openFile(const QString& path, std::optional<Variant> variant = {});
    /// Hosts or joins as `wanted` says or, without it, goes on with a network game that the model holds.
    void takeNetworkSeat(const std::optional<net::Ticket>& wanted);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void addFeatures(const WindowParts& parts, Autosave& autosave, Language& language);
    void retranslate();
    void rememberGeometry();

    QSettings& m_settings;
    DocumentSession m_session;
    OpenActions* m_opener = nullptr;
    NetworkMode* m_network = nullptr;
    BoardWidget* m_board;
    SideColumn* m_side;
    MessageBar* m_messages;
    Menus m_menus;
    QTimer m_geometrySettled;
};

} // namespace wuzi
