#pragma once

#include "core/practice/practice.h"
#include "core/puzzles/exercise.h"
#include "ui/place/place.h"

namespace wuzi {

class PracticePage;

/// An exercise, and the set that it is from. Learn and Puzzles are one of these each.
class PracticePlace : public Place {
    Q_OBJECT

public:
    explicit PracticePlace(Shell& shell);
    ~PracticePlace() override;
    Q_DISABLE_COPY_MOVE(PracticePlace)

    /// Brings the place to the front, with the set's present puzzle. The usual set is the rated puzzles.
    void begin(std::unique_ptr<Practice> practice, bool isUsualSet = false);
    /// Brings the place to the front with `page`, which it takes over, in place of a set.
    void showPage(QWidget* page, BoardWidget* board = nullptr);
    /// Null while a set is shown.
    QWidget* page() const { return m_otherPage; }
    bool hasBegun() const { return m_practice || m_otherPage; }
    bool hasUsualSet() const { return m_hasUsualSet; }
    /// Drops the set when the person changes, so that the next visit begins the new person's own.
    void forgetSet();
    const Exercise& exercise() const { return m_exercise; }

    BoardWidget* shownBoard() const override;
    QBoxLayout& noticeColumn() override;
    bool isDetour() const override { return true; }
    void takeFocus() override;
    void escape() override;

signals:
    void setBegun();
    /// Esc was pressed on the board or on a page, or the set is over.
    void backWanted();
    /// The set has led on to the place's usual one.
    void usualSetWanted();
    void gameWanted(const wuzi::GamePlan& plan);
    /// The board is made at the first begin(), which keeps start-up short.
    void boardMade(wuzi::BoardWidget& board);

private:
    void bindCommands();
    void makePage();
    void dropOtherPage();
    void advance();
    void showPuzzle();
    void showCaption();

    Exercise m_exercise;
    std::unique_ptr<Practice> m_practice;
    bool m_hasUsualSet = false;
    QBoxLayout* m_column;
    QWidget* m_otherPage = nullptr;
    /// Null unless the other page has one.
    BoardWidget* m_otherBoard = nullptr;
    PracticePage* m_page = nullptr;
};

} // namespace wuzi
