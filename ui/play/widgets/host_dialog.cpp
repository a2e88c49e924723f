#include "ui/play/widgets/host_dialog.h"

namespace wuzi {

HostDialog::HostDialog(QSettings& settings, QWidget* parent)
    : NewGameDialog(GamePlan::remembered(settings), NewGamePanel::Purpose::Hosting, settings, parent)
{
    setWindowTitle(tr("Host a game"));
}

} // namespace wuzi
