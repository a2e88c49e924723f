#pragma once

#include "ui/board/board_widget.h"
#include "ui/place/feature.h"
#include "ui/window/help_dialog.h"

namespace wuzi {

class HelpActions : public Feature {
    Q_OBJECT

public:
    /// The rules' diagrams take the look of `board`.
    HelpActions(Shell& shell, const BoardWidget& board);

private:
    static HelpPage keysPage();
    void showAbout();
};

} // namespace wuzi
