#include "ui/board/board_widget.h"

#include "core/record/move_text.h"
#include "ui/board/board_accessible.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <chrono>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds arrivalTime{140};
constexpr std::chrono::milliseconds lightingTime{450};
constexpr int fastCursorSteps = 4;
/// "pass" is the longest move.
constexpr qsizetype maxTypedLength = 4;

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    installBoardAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    // An input method stands aside for such a widget, so "h8" arrives as keys and not as pinyin.
    setAttribute(Qt::WA_InputMethodEnabled, false);

    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(1.0);
    m_arrival.setDuration(arrivalTime.count());
    m_arrival.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, [this] { updateCell(m_arriving); });
    m_lighting.setStartValue(1);
    m_lighting.setDuration(lightingTime.count());
    connect(&m_lighting, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BoardWidget::setScene(BoardScene scene)
{
    const bool isResized = scene.board.size() != m_scene.board.size();
    if (scene.board != m_scene.board) {
        m_preview.reset();
        m_arrival.stop();
        m_lighting.stop();
        m_awaitingSecondClick.reset();
    }
    m_scene = std::move(scene);
    if (isResized) {
        m_hovered.reset();
        m_cursor = m_scene.board.centre();
        notifyBoardResized(*this);
    }
    update();
}

void BoardWidget::setMarks(const QObject* owner, const BoardMarks& marks)
{
    const auto layer = std::ranges::find(m_layers, owner, &decltype(m_layers)::value_type::first);
    if (layer == m_layers.end())
        m_layers.emplaceBack(owner, marks);
    else
        layer->second = marks;
    update();
}

BoardMarks BoardWidget::marks() const
{
    BoardMarks all;
    for (const auto& layer : m_layers)
        all += layer.second;
    return all;
}

void BoardWidget::setBoardStyle(const BoardStyle& style)
{
    m_painter = BoardPainter(style);
    update();
    emit optionsChanged();
}

void BoardWidget::setPreview(std::optional<Preview> preview)
{
    m_preview = std::move(preview);
    update();
}

void BoardWidget::copyOptions(const BoardWidget& other)
{
    setBoardStyle(other.boardStyle());
    setConfirmsClicks(other.m_confirmsClicks);
    setAnimates(other.m_animates);
}

void BoardWidget::setAnimates(bool animates)
{
    m_animates = animates;
    emit optionsChanged();
}

void BoardWidget::animateStone(Point point)
{
    m_arrival.stop();
    m_arriving = point;
    if (!m_animates)
        return;
    m_arrival.start();
    if (!m_scene.winningLine.empty()) {
        m_lighting.setEndValue(static_cast<int>(m_scene.winningLine.size()));
        m_lighting.start();
    }
}

void BoardWidget::setAcceptsPoints(bool accepts)
{
    m_acceptsPoints = accepts;
    update();
}

void BoardWidget::setGhost(Stone colour)
{
    m_ghost = colour;
    update();
}

void BoardWidget::setConfirmsClicks(bool confirms)
{
    m_confirmsClicks = confirms;
    updateCell(std::exchange(m_awaitingSecondClick, std::nullopt));
    emit optionsChanged();
}

void BoardWidget::setCursorPoint(Point point)
{
    if (point == m_cursor || !m_scene.board.contains(point))
        return;
    updateCell(std::exchange(m_cursor, point));
    updateCell(point);
    m_announcement.clear();
    notifyCursorMoved(*this);
}

QRectF BoardWidget::cellRect(Point point) const
{
    const QRectF cell = boardGeometry().cellOf(point);
    return {cell.topLeft() / devicePixelRatioF(), cell.size() / devicePixelRatioF()};
}

std::optional<Point> BoardWidget::pointAt(QPointF position) const
{
    return boardGeometry().pointAt(position * devicePixelRatioF());
}

void BoardWidget::choose(Point point)
{
    setCursorPoint(point);
    if (m_acceptsPoints)
        emit pointChosen(point);
}

QString BoardWidget::describe(Point point) const
{
    const Stone stone = m_scene.board.at(point);
    QStringList parts{toQString(point)};
    parts << (stone == Stone::None ? tr("empty") : stone == Stone::Black ? tr("black") : tr("white"));
    if (const auto number = m_scene.moveNumbers.find(point); number != m_scene.moveNumbers.end())
        parts << tr("move %1").arg(number->second);
    if (std::ranges::count(m_scene.winningLine, point) > 0)
        parts << tr("winning line");
    for (const BoardMark& mark : marks()) {
        if (mark.point == point)
            parts << (mark.description.isEmpty() ? mark.text : mark.description);
    }
    parts.removeAll(QString());
    return parts.join(tr(", "));
}

void BoardWidget::announce(const QString& text)
{
    m_announcement = text;
    notifyAnnouncement(*this);
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    const double scale = devicePixelRatioF();
    const BoardGeometry geometry = boardGeometry();
    const QRect dirty = QTransform::fromScale(scale, scale).mapRect(event->rect()).adjusted(-1, -1, 1, 1);
    std::optional<BoardPainter::Arrival> arrival;
    if (m_arrival.state() == QAbstractAnimation::Running)
        arrival = {m_arriving, m_arrival.currentValue().toDouble()};

    QPainter painter(this);
    painter.scale(1 / scale, 1 / scale);
    for (const QRect& around : QRegion(dirty).subtracted(geometry.boardRect()))
        painter.fillRect(around, palette().window());
    if (m_preview) {
        m_painter.paint(painter, geometry, dirty, m_preview->first,
                        m_preview->second + (m_acceptsPoints ? inputMarks() : BoardMarks()), std::nullopt);
    } else {
        BoardScene scene = m_scene;
        if (m_lighting.state() == QAbstractAnimation::Running)
            scene.winningLine.resize(
                std::min<std::size_t>(scene.winningLine.size(), m_lighting.currentValue().toInt()));
        m_painter.paint(painter, geometry, dirty, scene, marks() + inputMarks(), arrival);
    }
    painter.resetTransform();
    if (!m_typed.isEmpty())
        paintTypedText(painter);
}

BoardMarks BoardWidget::inputMarks() const
{
    const auto typed = readMove(m_typed);
    auto aimedAt = m_awaitingSecondClick ? m_awaitingSecondClick : m_hovered;
    if (typed && !typed->isPass())
        aimedAt = typed->point();

    BoardMarks shown;
    if (aimedAt && m_acceptsPoints && m_ghost != Stone::None &&
        (m_preview ? m_preview->first : m_scene).board.isVacant(*aimedAt))
        shown << BoardMark{.point = *aimedAt, .shape = BoardMark::Shape::Ghost, .stone = m_ghost};
    if (hasFocus() && m_showsCursor)
        shown << BoardMark{.point = m_cursor, .shape = BoardMark::Shape::Cursor};
    return shown;
}

void BoardWidget::paintTypedText(QPainter& painter) const
{
    QFont large = font();
    large.setPixelSize(std::max(16, std::min(width(), height()) / 30));
    large.setBold(true);
    const QString text = m_typed + u'_';
    QRectF box(QPointF(), QFontMetricsF(large).size(0, text) + QSizeF(28, 6));
    // On the rim, where it hides at most the edge of a stone.
    box.moveCenter({width() / 2.0, (height() + std::min(width(), height()) - box.height()) / 2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x202226));
    painter.drawRoundedRect(box, 6, 6);
    painter.setFont(large);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    showCursor(false);
    // The second half of a hasty double click would only be refused as taken.
    m_isPressed =
        event->button() == Qt::LeftButton && (event->type() == QEvent::MouseButtonPress || m_confirmsClicks);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    setHovered(pointAt(event->position()));
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event)
{
    const auto point = pointAt(event->position());
    const bool wasPressed = std::exchange(m_isPressed, false);
    if (!wasPressed || !point)
        return;
    setTyped({});
    const auto firstClick = std::exchange(m_awaitingSecondClick, std::nullopt);
    updateCell(firstClick);
    if (m_confirmsClicks && point != firstClick) {
        m_awaitingSecondClick = point;
        setCursorPoint(*point);
        updateCell(point);
    } else {
        choose(*point);
    }
}

void BoardWidget::leaveEvent(QEvent* /*event*/)
{
    setHovered(std::nullopt);
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveCursor({-1, 0}, event->modifiers()); break;
    case Qt::Key_Right: moveCursor({1, 0}, event->modifiers()); break;
    case Qt::Key_Up: moveCursor({0, 1}, event->modifiers()); break;
    case Qt::Key_Down: moveCursor({0, -1}, event->modifiers()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        // With nothing to choose, the key is the window's.
        event->setAccepted(m_acceptsPoints || !m_typed.isEmpty() || event->isAutoRepeat());
        if (!event->isAutoRepeat())
            enter();
        break;
    case Qt::Key_Backspace: setTyped(m_typed.left(m_typed.size() - 1)); break;
    case Qt::Key_Escape:
        // With nothing to clear, Esc is the window's.
        event->setAccepted(!m_typed.isEmpty() || m_awaitingSecondClick);
        updateCell(std::exchange(m_awaitingSecondClick, std::nullopt));
        setTyped({});
        break;
    default: event->setAccepted(typeCharacter(*event));
    }
}

/// The focus also comes as if by Tab when a clicked button goes away, so only the key itself shows the
/// cursor.
void BoardWidget::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        showCursor(true);
    QWidget::keyReleaseEvent(event);
}

void BoardWidget::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    // After Qt's own event for the table, so that the screen reader ends up on the cell.
    QMetaObject::invokeMethod(
        this, [this] { notifyCursorMoved(*this); }, Qt::QueuedConnection);
}

BoardGeometry BoardWidget::boardGeometry() const
{
    return m_painter.geometryFor(size() * devicePixelRatioF(), m_scene);
}

void BoardWidget::updateCell(std::optional<Point> point)
{
    if (!point)
        return;
    const QRectF cell = cellRect(*point);
    const double reach = cell.width() / 3 + 1;
    update(cell.adjusted(-reach, -reach, reach, reach).toAlignedRect());
}

void BoardWidget::showCursor(bool isShown)
{
    m_showsCursor = isShown;
    updateCell(m_cursor);
}

void BoardWidget::setHovered(std::optional<Point> point)
{
    if (point == m_hovered)
        return;
    updateCell(std::exchange(m_hovered, point));
    updateCell(point);
}

void BoardWidget::setTyped(const QString& text)
{
    if (text == m_typed)
        return;
    m_typed = text;
    update();
}

void BoardWidget::moveCursor(Direction step, Qt::KeyboardModifiers modifiers)
{
    setTyped({});
    setHovered(std::nullopt);
    showCursor(true);
    const int steps = modifiers.testFlag(Qt::ShiftModifier) ? fastCursorSteps : 1;
    setCursorPoint(m_scene.board.nearest(m_cursor + step * steps));
}

bool BoardWidget::typeCharacter(const QKeyEvent& event)
{
    const QString text = toHalfWidth(event.text()).toLower();
    if (text.size() != 1 || !text[0].isLetterOrNumber() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    // A letter after a digit can only begin another point.
    const bool startsAfresh = text[0].isLetter() && !m_typed.isEmpty() && m_typed.back().isDigit();
    setTyped(startsAfresh ? text : (m_typed + text).left(maxTypedLength));
    return true;
}

void BoardWidget::enter()
{
    showCursor(true);
    const QString typed = m_typed;
    setTyped({});
    const auto move = typed.isEmpty() ? Move(m_cursor) : readMove(typed);
    if (!move)
        emit unreadableTyped(typed);
    else if (!move->isPass())
        choose(move->point());
    else if (m_acceptsPoints)
        emit passTyped();
}

} // namespace wuzi
