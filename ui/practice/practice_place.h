#pragma once

#include "core/practice/exercise.h"
#include "core/practice/practice.h"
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

    /// Brings the place to the front, with the set's present puzzle.
    /// The place's usual set is the course, or the rated puzzles.
    void begin(std::unique_ptr<Practice> practice, bool isUsualSet = false);
    bool hasBegun() const { return m_practice != nullptr; }
    bool hasUsualSet() const { return m_hasUsualSet; }
    /// For another person, whose own set the next visit begins.
    void forgetSet();
    const Exercise& exercise() const { return m_exercise; }

    BoardWidget* shownBoard() const override;
    QBoxLayout& noticeColumn() override;
    bool isDetour() const override { return true; }
    void takeFocus() override;
    void escape() override;

signals:
    /// One that belongs in the progress file.
    void attemptMade(const wuzi::Puzzle& puzzle, wuzi::Attempt attempt);
    /// At the first begin(), which keeps start-up short.
    void boardMade(wuzi::BoardWidget& board);

private:
    void bindCommands();
    void makePage();
    void showPuzzle();
    void showCaption();

    Exercise m_exercise;
    std::unique_ptr<Practice> m_practice;
    bool m_hasUsualSet = false;
    PracticeCaption m_caption;
    PracticePage* m_page = nullptr;
};

} // namespace wuzi
