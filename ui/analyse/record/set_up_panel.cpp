#include "ui/analyse/record/set_up_panel.h"

#include "ui/kit/widget_style.h"

#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>

namespace wuzi {

SetUpPanel::SetUpPanel(Stone toPlace, bool canGoBack, QWidget* parent) : QWidget(parent)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 6, 0, 0);
    const auto addChoice = [&](QButtonGroup& group, Stone stone, const QString& text, int column) {
        auto* choice = new QRadioButton(text, this);
        choice->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(choice, static_cast<int>(group.buttons().size()), column);
        group.addButton(choice, static_cast<int>(stone));
    };
    addChoice(m_stones, Stone::Black, tr("&Black stones"), 0);
    addChoice(m_stones, Stone::White, tr("&White stones"), 0);
    addChoice(m_stones, Stone::None, tr("Er&ase"), 0);
    addChoice(m_toMove, Stone::Black, tr("Blac&k to move"), 1);
    addChoice(m_toMove, Stone::White, tr("Whi&te to move"), 1);
    m_stones.button(static_cast<int>(toPlace))->setChecked(true);
    connect(&m_stones, &QButtonGroup::idClicked, this, &SetUpPanel::stoneToPlaceChanged);
    connect(&m_toMove, &QButtonGroup::idClicked, this,
            [this](int id) { emit toMoveChosen(static_cast<Stone>(id)); });

    const auto addButton = [&](const QString& text, void (SetUpPanel::*pressed)()) {
        QPushButton* button = sideButton(this);
        button->setText(text);
        connect(button, &QPushButton::clicked, this, pressed);
        if (pressed == &SetUpPanel::playPressed)
            setButtonKind(button, ButtonKind::Main);
        grid->addWidget(button, grid->rowCount(), 0, 1, 2);
    };
    addButton(tr("&Clear the board"), &SetUpPanel::clearPressed);
    addButton(tr("&Play from here…"), &SetUpPanel::playPressed);
    addButton(tr("A&nalyse from here"), &SetUpPanel::studyPressed);
    if (canGoBack)
        addButton(tr("Cancel, and g&o back"), &SetUpPanel::backPressed);
    grid->setRowStretch(grid->rowCount(), 1);
}

void SetUpPanel::showToMove(Stone colour)
{
    m_toMove.button(static_cast<int>(colour))->setChecked(true);
}

} // namespace wuzi
