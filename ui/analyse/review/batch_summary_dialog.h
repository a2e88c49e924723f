#pragma once

#include "ui/analyse/review/batch_game.h"

#include <QDialog>

namespace wuzi {

/// How each game of a batch of reviews went. Enter opens the selected one.
class BatchSummaryDialog : public QDialog {
    Q_OBJECT

public:
    BatchSummaryDialog(const QList<BatchGame>& games, QWidget* parent);

signals:
    void gameChosen(int index);

private:
    static QString remarkOn(const BatchGame& game);
};

} // namespace wuzi
