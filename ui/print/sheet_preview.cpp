#include "ui/print/sheet_preview.h"

#include "ui/kit/theme.h"
#include "ui/print/sheet_output.h"

#include <QPainter>

namespace wuzi {

SheetPreview::SheetPreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetPreview::setSheet(Sheet sheet)
{
    if (sheet.paper != m_sheet->paper)
        m_picture = {};
    m_sheet = std::make_shared<const Sheet>(std::move(sheet));
    setAccessibleDescription(m_sheet->refusal);
    turnPages(0);
}

void SheetPreview::turnPages(int step)
{
    const int last = std::max(0, static_cast<int>(m_sheet->pages.size()) - 1);
    m_page = std::clamp(static_cast<int>(m_page) + step, 0, last);
    render();
    update();
    emit pageChanged();
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_sheet->pages.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_sheet->refusal);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pageRect(), m_picture);
    painter.setPen(Theme::of(palette()).quietInk);
    painter.drawRect(pageRect());
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/)
{
    render();
}

QRectF SheetPreview::pageRect() const
{
    QRect place({}, m_sheet->size().toSize().scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    return place;
}

void SheetPreview::render()
{
    if (m_sheet->pages.empty())
        return m_rendering.cancel();
    const int width = std::max(1, qRound(pageRect().width() * devicePixelRatio()));
    m_rendering.start(
        [sheet = m_sheet, page = m_page, width](const Progress& isWanted) {
            return isWanted(0) ? SheetOutput::picture(*sheet, page, width) : QImage();
        },
        [this](const QImage& picture) {
            m_picture = picture;
            update();
        });
}

} // namespace wuzi
