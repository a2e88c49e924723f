#pragma once

#include "ui/help/help_section.h"

#include <QCoreApplication>

namespace wuzi {

/// The opening protocols step by step, and the named openings.
class ProtocolsPage {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProtocolsPage)

public:
    static QList<HelpSection> sections();

private:
    static QList<HelpSection> forAnyRule();
    static QList<HelpSection> forRenju();
    static HelpSection namedOpenings();
};

} // namespace wuzi
