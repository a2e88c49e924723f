#pragma once

#include "ui/kit/text_size.h"

#include <QWidget>

namespace wuzi {

/// One line of plain text, cut short with an ellipsis if it must be. Its tool tip has all of it.
class LineLabel : public QWidget {
    Q_OBJECT

public:
    LineLabel(TextSize size, QWidget* parent);

    const QString& text() const { return m_text; }
    /// `shorter` is shown where the text does not fit.
    void setText(const QString& text, const QString& shorter = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextSize m_size;
    QString m_text;
    QString m_shorter;
};

} // namespace wuzi
