#pragma once

#include "ui/kit/widget_style.h"
#include "ui/place/shell.h"

namespace wuzi {

/// One capability, with its commands and its listeners. It lives as long as the window does.
class Feature : public QObject {
    Q_OBJECT

protected:
    /// Without a place, it is one of the window as a whole.
    explicit Feature(Shell& shell, Place* place = nullptr);

    /// Sets any text that is not a command's. Called once all features exist, and after each change of
    /// language.
    virtual void updateTexts() {}

    Shell& shell() const { return m_shell; }
    QMainWindow& window() const { return m_shell.window(); }
    QSettings& settings() const { return m_shell.settings(); }
    People& people() const { return m_shell.workspace().people(); }
    DatabaseService& database() const { return m_shell.workspace().database(); }
    MessageBar& messages() const { return m_shell.messages(); }

    /// For while the feature's place is in front.
    void bind(Command command, Binding binding)
    {
        m_shell.bind(command, std::move(binding), m_place, m_place);
    }
    /// For whichever place is, as long as the feature's own is open.
    void bindAnywhere(Command command, Binding binding)
    {
        m_shell.bind(command, std::move(binding), m_place, nullptr);
    }
    /// `apply` hears the setting now, and at each change.
    void followSetting(Command setting, const std::function<void(bool)>& apply);

private:
    Shell& m_shell;
    Place* m_place;
};

} // namespace wuzi
