#include "ui/play/widgets/opponent_picker.h"

#include "core/coach/opponent_wording.h"
#include "ui/kit/pictures.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>

namespace wuzi {

OpponentPicker::OpponentPicker(const People& people, QWidget* parent)
    : Card(parent), m_name(plainLabel(this, TextSize::Heading)), m_style(quietLabel(this))
{
    for (int level = PlayerChoice::minLevel; level <= PlayerChoice::maxLevel; ++level)
        m_choices << PlayerChoice::computer(level);
    m_choices << people.sparring().player();
    QList<QPushButton*> buttons;
    for (const PlayerChoice& each : std::as_const(m_choices)) {
        PictureButton::Content content{drawingCalled(each.face()), tr("Match me")};
        if (!each.tenths) {
            content.title = each.levelNumber() + u' ' + each.characterName();
            content.stars = people.starsAgainst(each.level).count();
        }
        auto* button = new PictureButton(content, this);
        button->setAccessibleName(each.tenths ? tr("Match my strength") : each.programName());
        button->setAccessibleDescription(
            (OpponentWording::style(each) + u'\n' + button->accessibleDescription()).trimmed());
        buttons << button;
    }
    m_faces = new Segments(tr("Opponent"), buttons, static_cast<int>(buttons.size()) / 2, this);
    connect(m_faces, &Segments::chosen, this, [this](int index) { emit chosen(m_choices[index]); });
    for (QWidget* part : QWidgetList{m_faces, m_name, m_style})
        column().addWidget(part);
}

void OpponentPicker::showChoice(const PlayerChoice& opponent)
{
    const PlayerChoice& shown = opponent.tenths ? m_choices.last() : opponent;
    m_faces->setCurrent(static_cast<int>(m_choices.indexOf(shown)));
    m_name->setText(opponent.tenths ? shown.programName()
                                    : (shown.isComputer() ? shown.characterName() : shown.engine));
    m_name->setVisible(!m_name->text().isEmpty());
    m_style->setText(shown.isComputer() ? OpponentWording::style(shown)
                                        : tr("The players are chosen under More options."));
}

void OpponentPicker::choose(int level)
{
    if (level <= PlayerChoice::maxLevel)
        m_faces->button(level)->click();
}

} // namespace wuzi
