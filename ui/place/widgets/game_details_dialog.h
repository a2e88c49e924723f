#pragma once

#include "ui/place/widgets/game_details_form.h"

#include <QDialog>

namespace wuzi {

class GameDetailsDialog : public QDialog {
    Q_OBJECT

public:
    GameDetailsDialog(const GameRecord& record, bool isRefereed, QWidget* parent);

    const GameDetailsForm& form() const { return *m_form; }

private:
    GameDetailsForm* m_form;
};

} // namespace wuzi
