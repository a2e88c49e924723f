#pragma once

#include "ui/place/shell.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace wuzi {

/// Every command with its keys, narrowed by what is typed. Enter runs the chosen one.
class CommandList : public QDialog {
    Q_OBJECT

public:
    /// With a `menu` of the menu bar, it begins with that one's commands alone.
    explicit CommandList(Shell& shell, Command menu = Command::None);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    std::optional<Command> chosen() const;
    QString obstacleTo(Command command) const;
    void runChosen();

    Shell& m_shell;
    Command m_menu;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_remark;
};

} // namespace wuzi
