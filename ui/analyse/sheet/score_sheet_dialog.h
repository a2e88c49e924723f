#pragma once

#include "core/preparation/score_sheet.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace wuzi {

class BoardWidget;
class GameDetailsForm;

/// A game's details, its opening rule, and its moves as text, with a board that follows the typing.
class ScoreSheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `sheet` is that of the line to `end`. The move with that number, from 1, is selected; with 0, none.
    ScoreSheetDialog(const GameRecord& record, NodeId end, const ScoreSheet& sheet, int selectedMove,
                     const BoardWidget& look, QWidget* parent);

    /// `record` is the one that the dialog began with, or a copy, and `end` is where the line ends in it.
    /// Returns the node of the move at the cursor.
    NodeId applyTo(GameRecord& record, NodeId end) const;
    bool hasChanges() const;

    void reject() override;

private:
    void layOut();
    std::optional<Protocol> protocol() const;
    void follow();
    std::size_t movesAtCursor() const;

    GameRecord m_record;
    NodeId m_end;
    QString m_firstText;
    int m_firstProtocol = 0;
    ScoreSheet::Reading m_reading;
    GameDetailsForm* m_details;
    QComboBox* m_protocol;
    QPlainTextEdit* m_text;
    QLabel* m_status;
    BoardWidget* m_board;
    QPushButton* m_done = nullptr;
    QPushButton* m_branch = nullptr;
    bool m_isVariation = false;
    bool m_isDiscarded = false;
};

} // namespace wuzi
