#pragma once

#include "core/workspace/workspace.h"
#include "ui/kit/message_bar.h"
#include "ui/place/command.h"
#include "ui/place/place.h"

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace wuzi {

/// What a command does in one place. Its action only shows this, and is never asked.
struct Binding {
    std::function<void()> run{};
    std::function<bool()> isPossible{};
    std::function<bool()> isChecked{};
    /// In place of the table's text, unless it is empty.
    std::function<QString()> text{};
    /// In place of the text on buttons alone, unless it is empty.
    std::function<QString()> buttonText{};
    /// In place of `run`, for a command that takes an argument.
    std::function<void(const QString&)> runWith{};
    /// With this, the binding goes before its place's usual one for as long as this is true.
    std::function<bool()> holdsWhile{};
};

/// What the places share: which of them is in front, the commands, the messages and the workspace.
class Shell : public QObject {
    Q_OBJECT

public:
    /// Fills the window's menu bar.
    Shell(QMainWindow& window, Workspace& workspace, MessageBar& messages);

    QMainWindow& window() const { return m_window; }
    Workspace& workspace() const { return m_workspace; }
    QSettings& settings() const { return m_workspace.settings(); }
    MessageBar& messages() const { return m_messages; }

    Place* front() const { return m_front; }
    /// Brings `place` to the front, if it is open.
    void show(Place& place);
    /// How often show() has been called.
    int showCount() const { return m_showCount; }
    /// Out of a detour.
    void goBack();
    /// Closes every other place, until it is given none. This alone keeps help out of a network game.
    void confineTo(Place* place);
    bool isOpen(const Place* place) const { return !m_onlyPlace || !place || place == m_onlyPlace; }
    /// For a way into `place` that is not a command: does `enter`, or says why not.
    void ifOpen(const Place& place, const std::function<void()>& enter);
    static QString whyClosed();

    QAction* action(Command command) const { return entry(command).action; }
    QMenu* menu(Command command) const { return action(command)->menu(); }
    /// `owner` is the place that the command acts on; null for the window itself. With `from`, the binding
    /// holds only while that place is in front, and then goes before any other.
    void bind(Command command, Binding binding, const Place* owner, const Place* from);
    const Place* ownerOf(Command command) const;
    /// A place in which the command can be given; null if that is the one in front, or any.
    const Place* otherPlaceFor(Command command) const;
    bool isPossible(Command command) const;
    /// Of a switch or a setting.
    bool isOn(Command command) const;
    /// These two do nothing that is not possible. The second leaves alone a switch that is on.
    void run(Command command, const QString& argument = {});
    void runUnlessOn(Command command, const QString& argument = {});
    /// Brings the actions and the title up to date: once, when the present event has been handled.
    void refresh();
    /// For a setting that has no command of its own.
    void announceSettings() { emit settingChanged(Command::Settings, true); }
    /// Once everything is bound, and after each change of language.
    void retranslate();
    /// Before the features and places are destroyed: nothing is shown or refreshed after it.
    void shutDown();

signals:
    void settingChanged(wuzi::Command command, bool isOn);
    void retranslated();

private:
    struct Bound : Binding {
        const Place* owner;
        const Place* from;
    };
    struct Entry {
        QAction* action = nullptr;
        std::vector<Bound> bindings{};
        /// As last shown.
        bool isEnabled = true;
        /// The table's, translated.
        QString text{};
    };

    const Entry& entry(Command command) const { return m_entries[static_cast<std::size_t>(command)]; }
    QAction* makeAction(const CommandRow& row);
    const Bound* bindingOf(Command command) const;
    void showAll();
    void showState(const CommandRow& row, Entry& shown);

    QMainWindow& m_window;
    Workspace& m_workspace;
    MessageBar& m_messages;
    std::vector<Entry> m_entries;
    Place* m_front = nullptr;
    Place* m_previous = nullptr;
    Place* m_onlyPlace = nullptr;
    int m_showCount = 0;
    bool m_isShutDown = false;
    bool m_isRefreshDue = false;
    NoticeHandle m_refusal{m_messages};
};

} // namespace wuzi
