#pragma once

#include <QFont>
#include <QWidget>

namespace wuzi {

/// Three sizes of text, and one for a result or a code. The last two are bold.
enum class TextSize : std::uint8_t { Small, Body, Heading, Display };

QFont fontOfSize(TextSize size);
/// It keeps that size in proportion as the window grows.
void setTextSize(QWidget* widget, TextSize size);

/// One line, cut short with an ellipsis if it must be.
void paintLine(QPainter& painter, const QRect& place, const QString& text, TextSize size, const QColor& ink,
               Qt::Alignment alignment);

/// `text` in one line if that fits `width`, and else in two, of which the second may be cut short.
QStringList inTwoLines(const QString& text, TextSize size, int width);

/// Makes all text grow with the window, but never smaller than the system's. It puts the system's back at the
/// end.
class TextScale {
public:
    TextScale();
    ~TextScale();
    Q_DISABLE_COPY_MOVE(TextScale)

    void fitTo(QSize window);

private:
    QFont m_systemFont;
};

} // namespace wuzi
