#include "ui/play/widgets/host_dialog.h"

namespace wuzi {

HostDialog::HostDialog(Workspace& workspace, QWidget* parent)
    : NewGameDialog(GamePlan::remembered(workspace.settings()), NewGamePanel::Purpose::Hosting, workspace,
                    parent)
{
    setWindowTitle(tr("Host a game"));
}

} // namespace wuzi
