#include "ui/kit/buttons.h"

#include "ui/kit/theme.h"
#include "ui/kit/widget_style.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>

namespace wuzi {
namespace {

constexpr const char* buttonKindProperty = "buttonKind";
constexpr const char* buttonIconProperty = "buttonIcon";
constexpr const char* ownTextProperty = "hasOwnText";

/// A click can take a card away and slide another button under the pointer. The second half of a double click
/// was not meant for that one.
class SideButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        m_sincePress.start();
        QPushButton::mousePressEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (m_sincePress.isValid() && !m_sincePress.hasExpired(2 * QApplication::doubleClickInterval()))
            QPushButton::mouseDoubleClickEvent(event);
    }

private:
    QElapsedTimer m_sincePress;
};

QList<QPushButton*> buttonsCalled(const QStringList& texts, const QString& description)
{
    QList<QPushButton*> buttons;
    for (const QString& text : texts)
        buttons.emplaceBack(new QPushButton(text))->setAccessibleDescription(description);
    return buttons;
}

} // namespace

void setButtonKind(QWidget* button, ButtonKind kind)
{
    button->setProperty(buttonKindProperty, static_cast<int>(kind));
    button->update();
}

ButtonKind buttonKindOf(const QWidget* button)
{
    return static_cast<ButtonKind>(button ? button->property(buttonKindProperty).toInt() : 0);
}

void pressMainButton(const QWidget& screen)
{
    const QList<QPushButton*> buttons = screen.findChildren<QPushButton*>();
    const auto main = std::ranges::find_if(buttons, [](const QPushButton* button) {
        return button->isVisible() && button->isEnabled() && buttonKindOf(button) == ButtonKind::Main;
    });
    if (main != buttons.end())
        (*main)->click();
}

void setButtonIcon(QWidget* button, Icon icon)
{
    button->setProperty(buttonIconProperty, static_cast<int>(icon));
    button->update();
}

Icon buttonIconOf(const QWidget* button)
{
    return static_cast<Icon>(button ? button->property(buttonIconProperty).toInt() : 0);
}

QPushButton* sideButton(QWidget* parent)
{
    auto* button = new SideButton(parent);
    button->setFocusPolicy(Qt::TabFocus);
    // Outside a dialog this only lets Enter press the button that has the focus.
    button->setAutoDefault(true);
    return button;
}

QPushButton* actionButton(QAction* action, QWidget* parent)
{
    QPushButton* button = sideButton(parent);
    const auto follow = [button, action] {
        if (!button->property(ownTextProperty).toBool())
            button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void setButtonText(QPushButton* button, const QString& text)
{
    button->setProperty(ownTextProperty, true);
    button->setText(text);
}

void dropDownFrom(QPushButton* button, QMenu* menu)
{
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

Tile::Tile(Icon icon, const QString& title, const QString& explanation, ButtonKind kind, QWidget* parent)
    : QPushButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setButtonKind(this, kind);
    setAccessibleName(title);
    setAccessibleDescription(explanation);
    const bool isMain = kind == ButtonKind::Main;
    auto* picture = new IconLabel(icon, this);
    QLabel* heading = plainLabel(this, TextSize::Heading, title);
    QLabel* line = quietLabel(this, explanation);
    for (QWidget* part : QWidgetList{picture, heading, line}) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
        if (isMain)
            part->setForegroundRole(QPalette::HighlightedText);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2 * spacingStep, spacingStep * 3 / 2, spacingStep, spacingStep * 3 / 2);
    grid->setHorizontalSpacing(spacingStep * 3 / 2);
    grid->setVerticalSpacing(2);
    grid->addWidget(picture, 0, 0, 2, 1);
    grid->addWidget(heading, 0, 1);
    grid->addWidget(line, 1, 1);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

Segments::Segments(const QString& name, const QStringList& texts, QWidget* parent)
    : Segments(name, buttonsCalled(texts, name), static_cast<int>(texts.size()), parent)
{
}

Segments::Segments(const QString& name, const QList<QPushButton*>& buttons, int columns, QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(name);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacingStep / 2);
    for (int index = 0; QPushButton * choice : buttons) {
        grid->addWidget(choice, index / columns, index % columns);
        choice->setCheckable(true);
        choice->setAutoDefault(false);
        choice->setAutoExclusive(true);
        m_group.addButton(choice, index++);
    }
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool isChecked) {
        placeTabStop();
        if (isChecked)
            emit chosen(index);
    });
    placeTabStop();
}

void Segments::setCurrent(int index)
{
    const QSignalBlocker quiet(this);
    if (QAbstractButton* wanted = button(index))
        return wanted->setChecked(true);
    m_group.setExclusive(false);
    if (QAbstractButton* checked = m_group.checkedButton())
        checked->setChecked(false);
    m_group.setExclusive(true);
    placeTabStop();
}

/// Tab stops once in the row, at what is chosen.
void Segments::placeTabStop()
{
    const QAbstractButton* stop = button(std::max(0, current()));
    for (QAbstractButton* choice : m_group.buttons())
        choice->setFocusPolicy(choice == stop ? Qt::StrongFocus : Qt::ClickFocus);
}

} // namespace wuzi
