#pragma once

#include "core/net/ticket.h"
#include "core/people/people.h"
#include "core/play/table.h"
#include "core/text/language.h"
#include "ui/place/board_place.h"

#include <QMainWindow>
#include <QTimer>

namespace wuzi {

class AnalysePlace;
class PlayPlace;
class ViewOptions;

/// Lays out the rail, the places and the message bar. It decides nothing.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The first three are those of the game in play.
    MainWindow(GameModel& model, Table& table, Autosave& autosave, QSettings& settings, Language& language);
    ~MainWindow() override;

    /// Opens a record in the background, in Analyse. `variant` is for a file that states none.
    void openFile(const QString& path, std::optional<Variant> variant = {});
    /// In place of the one in the data folder. It is opened when it is first needed.
    void useDatabase(const QString& path);
    /// Hosts or joins as `wanted` says or, without it, goes on with a network game that the model holds.
    void takeNetworkSeat(const std::optional<net::Ticket>& wanted);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPlaces(GameModel& model, Table& table, Autosave& autosave);
    void addWindowCommands(ViewOptions& view);
    void layOut();
    void restoreSize(const QSettings& settings);
    void rememberGeometry();
    void takeEscape();

    TextScale m_textScale;
    People m_people;
    MessageBar* m_messages = nullptr;
    Shell* m_shell = nullptr;
    PlayPlace* m_play = nullptr;
    AnalysePlace* m_analyse = nullptr;
    QTimer m_geometrySettled;
};

} // namespace wuzi
