#pragma once

#include "ui/board/board_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace wuzi {

/// Shows a scene, and turns clicks and keys into points. It knows no rules and owns no game.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    const BoardScene& scene() const { return m_scene; }
    void setScene(BoardScene scene);
    /// Replaces the marks that `owner` set before. Those of later owners lie on top.
    void setMarks(const QObject* owner, const BoardMarks& marks);
    BoardMarks marks() const;
    /// Painted in place of the scene and its marks, until there is none again.
    using Preview = std::pair<BoardScene, BoardMarks>;
    void setPreview(std::optional<Preview> preview);
    const std::optional<Preview>& preview() const { return m_preview; }

    const BoardStyle& boardStyle() const { return m_painter.style(); }
    void setBoardStyle(const BoardStyle& style);
    /// Takes the style of `other`, and its ways of confirming and animating.
    void copyOptions(const BoardWidget& other);
    void setAnimates(bool animates);
    /// Lets the stone on `point` settle, as one just placed. A five that it makes lights up a stone at a
    /// time.
    void animateStone(Point point);

    /// While false, clicks and Enter choose nothing; the cursor still moves.
    void setAcceptsPoints(bool accepts);
    /// The stone shown under the pointer; Stone::None for none.
    void setGhost(Stone colour);
    /// Whether a point must be clicked a second time, which suits touch screens.
    void setConfirmsClicks(bool confirms);

    Point cursorPoint() const { return m_cursor; }
    void setCursorPoint(Point point);
    /// What has been typed towards a point.
    QString typedText() const { return m_typed; }
    /// Adds a key's letter or digit to that. False for any other key.
    bool typeCharacter(const QKeyEvent& event);
    /// The cell around `point`, in the widget's coordinates.
    QRectF cellRect(Point point) const;
    std::optional<Point> pointAt(QPointF position) const;
    /// Does what a click on `point` does, without asking for a second one.
    void choose(Point point);

    /// "h8, black, move 1".
    QString describe(Point point) const;
    /// Has a screen reader say `text`.
    void announce(const QString& text);
    QString announcement() const { return m_announcement; }

    QSize sizeHint() const override { return {640, 640}; }
    QSize minimumSizeHint() const override { return {280, 280}; }

signals:
    /// A typed point may be off the board.
    void pointChosen(wuzi::Point point);
    void passTyped();
    /// Something that copyOptions() takes has changed.
    void optionsChanged();
    void unreadableTyped(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    BoardGeometry boardGeometry() const;
    BoardMarks inputMarks() const;
    void paintTypedText(QPainter& painter) const;
    void updateCell(std::optional<Point> point);
    void showCursor(bool isShown);
    void setHovered(std::optional<Point> point);
    void setTyped(const QString& text);
    void moveCursor(Direction step, Qt::KeyboardModifiers modifiers);
    void enter();

    BoardPainter m_painter;
    BoardScene m_scene;
    QList<std::pair<const QObject*, BoardMarks>> m_layers;
    std::optional<Preview> m_preview;
    QVariantAnimation m_arrival;
    Point m_arriving;
    /// Counts the lit stones of the winning line.
    QVariantAnimation m_lighting;

    bool m_acceptsPoints = true;
    bool m_animates = true;
    bool m_confirmsClicks = false;
    bool m_isPressed = false;
    /// From the first key until the next click, so that a mouse user never sees it.
    bool m_showsCursor = false;
    Stone m_ghost = Stone::None;
    Point m_cursor = m_scene.board.centre();
    std::optional<Point> m_hovered;
    std::optional<Point> m_awaitingSecondClick;
    QString m_typed;
    QString m_announcement;
};

} // namespace wuzi
