#pragma once

#include "core/rules/stone.h"

#include <QWidget>

namespace wuzi {

/// One player beside the board: stone, name, what they are doing, the clock, and games won.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QString name;
        QString status;
        bool hasTurn = false;
        /// Empty until a game has been won.
        std::optional<int> wins;
        /// Empty without one.
        QString clock;
        bool isShortOfTime = false;
        /// The name of a drawing, for the computer.
        QString face{};

        bool operator==(const Content&) const = default;
    };

    PlayerCard(Stone colour, QWidget* parent);

    void setContent(const Content& content);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Stone m_colour;
    Content m_content;
};

} // namespace wuzi
