#pragma once

#include "ui/analyse/analyse_place.h"
#include "ui/analyse/widgets/line_list.h"

namespace wuzi {

/// What every list of lines does: shows a line on the board, and adds it to the record.
class LinePreview : public AnalyseFeature {
    Q_OBJECT

public:
    explicit LinePreview(AnalysePlace& owner);

    void serve(LineList& list);

private:
    void showLine(const LineList& list);
    void addLine(const OfferedLine& line);

    const LineList* m_shown = nullptr;
};

} // namespace wuzi
