#pragma once

#include "core/record/game_tree.h"
#include "ui/kit/quiet_list.h"

namespace wuzi {

/// Moves that could follow a node of the record.
struct OfferedLine {
    QString text{};
    NodeId from = NodeId::Root;
    std::vector<Move> moves{};
    bool isProven = false;
};

/// Lines to look at. The one under the pointer or, while the list has the focus, the current one is
/// previewed.
class LineList : public QuietList {
    Q_OBJECT

public:
    explicit LineList(QWidget* parent);

    /// Keeps the current row, so that lines can be refreshed while someone reads them.
    void setLines(std::vector<OfferedLine> lines);
    /// Null for none.
    const OfferedLine* previewed() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void previewChanged();
    /// By Enter or a double click.
    void chosen(const wuzi::OfferedLine& line);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void choose();

private:
    std::vector<OfferedLine> m_lines;
    int m_hoveredRow = -1;
};

} // namespace wuzi
