#pragma once

#include "ui/analyse/sets/open_set.h"
#include "ui/analyse/sets/puzzle_list_model.h"

#include <QDialog>

class QLabel;
class QListView;

namespace wuzi {

class Card;
class PuzzleFormPanel;

/// Adds the position on the board to a set of puzzles, and changes, reorders and removes those in it.
class PuzzleSetDialog : public QDialog {
    Q_OBJECT

public:
    /// `path` is the set that was last in use, if any.
    PuzzleSetDialog(Tabs& tabs, PuzzleForm onBoard, const QString& path, QWidget* parent);

    void done(int result) override;

signals:
    void setOpened(const QString& path);
    /// The dialog is accepted before each of these.
    void solvingWanted(const QString& path);
    void sheetWanted(const QString& path);

private:
    struct Edit {
        int row;
        PuzzleForm form;
        /// Why the task and the answer are not taken; empty if they are.
        QString objection;
    };

    QLayout* makeListColumn();
    QWidget* makeButtons();
    QPushButton* makeButton(const QString& text, const std::function<void()>& act,
                            const std::function<bool()>& isPossible);
    int row() const;
    bool isOnNewPuzzle() const { return row() == m_rows.games().size(); }
    void chooseSet(bool isNew, const std::function<void()>& then = {});
    void keep();
    /// Makes the change, goes to `rowAfter`, saves, and tells the `news`.
    void change(const std::function<void()>& edit, int rowAfter, const QString& news);
    void applyEdit();
    /// Calls `then` once the set is saved, and not at all if it cannot be.
    void saveEdit(const std::function<void()>& then = {});
    void followSet();
    void showRow();
    void showState();

    PuzzleForm m_onBoard;
    OpenSet m_set;
    PuzzleListModel m_rows;
    QLabel* m_name;
    QListView* m_list;
    PuzzleFormPanel* m_form = nullptr;
    Card* m_checkCard = nullptr;
    QLabel* m_check = nullptr;
    QLabel* m_news = nullptr;
    QPushButton* m_keep = nullptr;
    std::vector<std::pair<QPushButton*, std::function<bool()>>> m_buttons;
    /// It is saved when the user turns away.
    std::optional<Edit> m_edit;
};

} // namespace wuzi
