#pragma once

#include "ui/help/help_section.h"

#include <QCoreApplication>

namespace wuzi {

/// The glossary of shapes, from a two to a forced win.
class ShapesPage {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ShapesPage)

public:
    static QList<HelpSection> sections();

private:
    static HelpSection twosAndThrees();
    static HelpSection fours();
    static HelpSection doubleThreats();
    static HelpSection tactics();
};

} // namespace wuzi
