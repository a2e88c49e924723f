#pragma once

#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/lines/line_list.h"
#include "ui/place/line_show.h"

namespace wuzi {

/// What every list of lines does: shows a line on the board, and adds it to the record.
class LinePreview : public AnalyseFeature {
    Q_OBJECT

public:
    LinePreview(BoardPlace& owner, Tabs& tabs);

    void serve(LineList& list);
    /// Numbered from 1 or, while the stones show their numbers, on from the last of those.
    BoardMarks ghostsOf(const OfferedLine& line) const;

private:
    void showLine(const LineList& list);
    void addLine(const OfferedLine& line);

    const LineList* m_shown = nullptr;
    /// The line is played out a stone at a time. It starts again only when its first move changes.
    Move m_firstMove;
    LineShow m_show{board()};
};

} // namespace wuzi
