#include "ui/play/widgets/host_dialog.h"

namespace wuzi {

HostDialog::HostDialog(Workspace& workspace, QWidget* parent, NewGamePanel::Purpose purpose)
    : NewGameDialog(workspace.people().lastPlan(), purpose, workspace, parent)
{
    setWindowTitle(purpose == NewGamePanel::Purpose::Lesson ? tr("Invite a friend to this position")
                                                            : tr("Invite a friend"));
}

} // namespace wuzi
