#include "ui/place/widgets/step_buttons.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace wuzi {
namespace {

/// Draws its own arrow, because the style's icons do not follow a dark palette.
class ArrowButton : public QToolButton {
public:
    ArrowButton(bool pointsBack, bool goesToEnd, QWidget* parent)
        : QToolButton(parent), m_pointsBack(pointsBack), m_goesToEnd(goesToEnd)
    {
        setAutoRaise(true);
        setAutoRepeat(!goesToEnd);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() * 3 / 2);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        const double unit = height() / 4.0;
        painter.scale(m_pointsBack ? -unit : unit, unit);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().buttonText());
        painter.drawPolygon(QPolygonF({{-0.8, -1}, {0.7, 0}, {-0.8, 1}}));
        if (m_goesToEnd)
            painter.drawRect(QRectF(0.7, -1, 0.4, 2));
    }

private:
    bool m_pointsBack;
    bool m_goesToEnd;
};

} // namespace

StepButtons::StepButtons(GameModel& model, QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](bool pointsBack, bool goesToEnd, const std::function<NodeId()>& target) {
        auto* button = new ArrowButton(pointsBack, goesToEnd, this);
        const auto enable = [&model, button, target] {
            button->setEnabled(target() != NodeId::None && target() != model.currentNode());
        };
        enable();
        connect(&model, &GameModel::changed, button, enable);
        connect(button, &QToolButton::clicked, &model, [&model, target] { model.goTo(target()); });
        row->addWidget(button);
        m_buttons << button;
    };
    add(true, true, [] { return NodeId::Root; });
    add(true, false, [&model] { return model.record().tree.parent(model.currentNode()); });
    add(false, false, [&model] { return model.nextNode(); });
    add(false, true, [&model] { return model.lastNode(); });
}

void StepButtons::retranslate()
{
    const QStringList names{tr("First position (Home)"), tr("Previous move (Page Up)"),
                            tr("Next move (Page Down)"), tr("Last move (End)")};
    for (qsizetype index = 0; index < names.size(); ++index) {
        m_buttons[index]->setAccessibleName(names[index]);
        m_buttons[index]->setToolTip(names[index]);
    }
}

} // namespace wuzi
