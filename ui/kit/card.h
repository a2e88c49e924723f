#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace wuzi {

/// A rounded ground for things that belong together.
class Card : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Attention, Good, Bad };

    explicit Card(QWidget* parent, Tone tone = Tone::Plain);

    void setTone(Tone tone);
    QBoxLayout& column() const { return *static_cast<QBoxLayout*>(layout()); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

void paintCard(QPainter& painter, const QRectF& place, const QPalette& palette, Card::Tone tone);
/// The outline lies inside `place`.
void paintRounded(QPainter& painter, const QRectF& place, const QBrush& ground, const QPen& outline,
                  double radius);

} // namespace wuzi
