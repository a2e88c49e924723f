#pragma once

#include "ui/analyse/widgets/line_list.h"
#include "ui/place/undo_actions.h"

namespace wuzi {

/// What every list of lines does: shows a line on the board, and adds it to the record.
class LinePreview : public Feature {
    Q_OBJECT

public:
    LinePreview(const WindowParts& parts, UndoActions& undo);

    void serve(LineList& list);

private:
    void showLine(const LineList& list);
    void addLine(const OfferedLine& line);

    UndoActions& m_undo;
    const LineList* m_shown = nullptr;
};

} // namespace wuzi
