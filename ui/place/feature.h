#pragma once

#include "core/play/table.h"
#include "ui/board/board_widget.h"
#include "ui/kit/message_bar.h"
#include "ui/place/widgets/side_column.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace wuzi {

struct Menus {
    QMenu* game;
    QMenu* record;
    QMenu* edit;
    QMenu* study;
    QMenu* view;
    QMenu* language;
    QMenu* help;
};

/// What every feature of the window works with.
struct WindowParts {
    QMainWindow& window;
    GameModel& model;
    Table& table;
    QSettings& settings;
    BoardWidget& board;
    SideColumn& side;
    MessageBar& messages;
    Menus menus;
};

/// One capability of the window, with its own actions and listeners. It lives as long as the window does.
/// Texts are given with QT_TR_NOOP, so that they can be translated again when the language changes.
class Feature : public QObject {
    Q_OBJECT

public:
    /// Called once all features exist, and after each change of language.
    void retranslate();

protected:
    explicit Feature(const WindowParts& parts);

    /// Sets any text that is not an action's or a menu's.
    virtual void updateTexts() {}

    QMainWindow& window() const { return m_parts.window; }
    GameModel& model() const { return m_parts.model; }
    Table& table() const { return m_parts.table; }
    QSettings& settings() const { return m_parts.settings; }
    BoardWidget& board() const { return m_parts.board; }
    SideColumn& side() const { return m_parts.side; }
    MessageBar& messages() const { return m_parts.messages; }
    const Menus& menus() const { return m_parts.menus; }

    /// Sets the text of a menu's entry, and that of the action's buttons.
    static void setText(QAction* action, const QString& text);
    QMenu* addMenu(QMenu* parent, const char* text);
    QAction* addAction(QMenu* menu, const char* text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
    /// A checkable action that is remembered under `key`. `apply` hears its state now and on each change.
    QAction* addSetting(QMenu* menu, const char* text, const QString& key, bool byDefault,
                        const std::function<void(bool)>& apply = {});
    /// Keeps `action` enabled just while `isPossible`, as the game and the turn change.
    void enableWhile(QAction* action, const std::function<bool()>& isPossible);
    /// Does what would end a network game: at once if none has begun, or else when the user says so.
    void askIfFriendIsLeft(const std::function<void()>& act);
    /// Marks a command that stays in the menus while puzzles take the game's place.
    static void keepWithoutGame(QAction* action) { action->setProperty(keptProperty, true); }
    static bool isKeptWithoutGame(const QAction* action) { return action->property(keptProperty).toBool(); }
    /// Shows `dialog` over the window without waiting for it, and deletes it when it closes.
    static void openDialog(QDialog* dialog);

private:
    static constexpr const char* keptProperty = "isKeptWithoutGame";

    WindowParts m_parts;
    QList<std::pair<QAction*, const char*>> m_texts;
};

} // namespace wuzi
