#pragma once

#include <QPushButton>

#include <functional>
#include <optional>

namespace wuzi {

using PicturePainter = std::function<void(QPainter&, const QRect& square)>;

/// Paints the drawing of that name in resources/icons.
PicturePainter drawingCalled(const QString& name);

/// A square picture, so many lines of text high.
class Picture : public QWidget {
public:
    Picture(int lines, QWidget* parent);

    /// Without one, it is hidden.
    void setPicture(PicturePainter picture);
    QSize sizeHint() const override { return QSize(m_lines, m_lines) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_lines;
    PicturePainter m_picture;
};

/// Three stars, of which some are won.
class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(double lines, QWidget* parent);

    /// "2 of 3 stars".
    static QString spoken(int stars);
    /// Without any number, it is hidden.
    void setStars(std::optional<int> stars);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_lines;
    int m_stars = 0;
};

/// A button with a picture, a title under it, and the stars that were won with it.
class PictureButton : public QPushButton {
    Q_OBJECT

public:
    struct Content {
        PicturePainter picture;
        QString title;
        std::optional<int> stars{};
        /// A small line at the bottom.
        QString note{};
        int titleLines = 1;
        int pictureLines = 3;
    };

    PictureButton(Content content, QWidget* parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {2 * fontMetrics().height(), sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Content m_content;
};

} // namespace wuzi
