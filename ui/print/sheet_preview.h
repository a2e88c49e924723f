#pragma once

#include "core/support/task.h"
#include "core/support/worker.h"
#include "ui/print/sheet.h"

#include <QWidget>

namespace wuzi {

/// One page of a sheet at a time, drawn on another thread.
class SheetPreview : public QWidget {
    Q_OBJECT

public:
    explicit SheetPreview(QWidget* parent);

    /// One without pages shows its refusal.
    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return *m_sheet; }
    std::size_t page() const { return m_page; }
    /// No further than the first or the last.
    void turnPages(int step);

    QSize minimumSizeHint() const override { return QSize(10, 10) * fontMetrics().height(); }

signals:
    void pageChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRectF pageRect() const;
    void render();

    std::shared_ptr<const Sheet> m_sheet = std::make_shared<Sheet>();
    std::size_t m_page = 0;
    QImage m_picture;
    /// Its own, so that no painting outlasts the window.
    Worker m_painter;
    Task<QImage> m_rendering{&m_painter};
};

} // namespace wuzi
