#pragma once

#include "ui/board/board_theme.h"
#include "ui/help/help_dialog.h"
#include "ui/help/help_section.h"

namespace wuzi {

/// The rules with small diagrams.
class RulesPage {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RulesPage)

public:
    /// The shapes and the opening protocols are its sequels.
    static HelpPage make(const BoardTheme& theme, double pixelRatio);

private:
    static QList<HelpSection> sections();
};

} // namespace wuzi
