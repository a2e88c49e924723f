#pragma once

#include "ui/board/board_widget.h"
#include "ui/help/help_dialog.h"
#include "ui/place/feature.h"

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
