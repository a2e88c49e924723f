#pragma once

#include "core/people/people.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"

#include <QLabel>

namespace wuzi {

/// The computer's characters, with the stars that the current person has won against each.
class OpponentPicker : public Card {
    Q_OBJECT

public:
    OpponentPicker(const People& people, QWidget* parent);

    /// Emits nothing. Any player but the computer leaves none chosen.
    void showChoice(const PlayerChoice& opponent);
    /// As a click on that level does.
    void choose(int level);

signals:
    void chosen(const wuzi::PlayerChoice& computer);

private:
    /// By level, and then the sparring partner.
    QList<PlayerChoice> m_choices;
    Segments* m_faces = nullptr;
    QLabel* m_name;
    QLabel* m_style;
};

} // namespace wuzi
