#pragma once

#include "core/rules/position.h"
#include "ui/board/board_painter.h"
#include "ui/window/help_dialog.h"

namespace wuzi {

/// The rules with small diagrams. The referee supplies the winning lines and the fouls in them.
class RulesPage {
    Q_DECLARE_TR_FUNCTIONS(wuzi::RulesPage)

public:
    static HelpPage make(const BoardTheme& theme, double pixelRatio);

private:
    struct Diagram {
        const char* black;
        const char* white;
        QString caption;
    };

    RulesPage(const BoardTheme& theme, double pixelRatio);

    void addText(const QString& heading, const QString& text);
    void addDiagrams(Rule rule, const QList<Diagram>& diagrams);
    QImage draw(Rule rule, const Diagram& diagram);

    BoardPainter m_painter;
    double m_pixelRatio;
    HelpPage m_page;
};

} // namespace wuzi
