#pragma once

#include "ui/board/board_theme.h"
#include "ui/help/help_dialog.h"
#include "ui/help/help_section.h"

namespace wuzi {

/// Sets the text and draws the diagrams. The referee supplies the winning lines and the fouls in them.
HelpPage layOutHelp(const QString& title, const QList<HelpSection>& sections, const BoardTheme& theme,
                    double pixelRatio);

} // namespace wuzi
