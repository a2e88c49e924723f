#pragma once

#include "core/people/people.h"
#include "core/support/task.h"
#include "ui/place/feature.h"
#include "ui/practice/practice_place.h"

#include <QDir>
#include <QHash>

namespace wuzi {

class Repertoire;
class RepertoireShelf;

/// Gives Learn its course and Puzzles its sets, and keeps the person's progress.
class PracticeSets : public Feature {
    Q_OBJECT

public:
    PracticeSets(PracticePlace& learn, PracticePlace& puzzles, People& people, const QDir& dataFolder);

    void openLesson(int lesson) { openCourseAt({lesson}); }
    /// The step of a lesson that was on the screen when the window last closed, or else the front page.
    void resumeLearning();
    /// The lesson on `idea` or, once that is done, its puzzles.
    void practise(Motif idea);
    /// `then` hears the current person's progress, once that has been read.
    void withProgress(const std::function<void(const Learner&)>& then);
    /// Begins someone's own set of puzzles.
    void openCollection(const QString& path);
    /// The rule that is played here, which is taken for a set that states none.
    Rule playedRule() const;
    /// The file of the set that was opened last; empty once Puzzles has turned to Wuzi's own.
    const QString& collectionPath() const { return m_collectionPath; }
    /// `then` hears the current person's mistakes and failed puzzles, once those have been read.
    void withRepeats(const std::function<void(const QList<Diary::Repeat>&)>& then);
    RepertoireShelf& repertoires() const { return *m_repertoires; }
    /// Keeps the accuracy and the mistakes, if the game is the current person's.
    void noteReview(const GameRecord& game, const Review& review);
    /// An exercise has been solved, wherever that was, so today counts towards the days in a row.
    void noteSolved();
    /// Blocks until everyone's progress is written, or has failed once more. Returns whether all is written.
    bool finishWriting();

signals:
    void gameWanted(const wuzi::GamePlan& plan);

private:
    using Then = std::function<void()>;

    void updateTexts() override;
    void bindCommands();
    void followPerson();
    /// Calls `then` once the person's progress has been read.
    void withLearner(const Then& then);
    /// Does nothing if the user has turned to a place since now, so that what took a while to read does not
    /// come in front of that.
    Then unlessTurnedAway(const Then& then) const;
    /// Calls `then` once the shipped puzzles and the person's progress have been read, unlessTurnedAway().
    void withPuzzles(const Then& then);
    std::optional<int> nextLesson() const;
    void goBackInLearn();
    void openHome();
    void showHome(const std::shared_ptr<const Repertoire>& repertoire);
    void openCourseAt(CourseSpot spot);
    void openPuzzles(std::optional<Motif> motif = {});
    void openDailyPuzzle();
    void chooseCollection();

    PracticePlace& m_learn;
    PracticePlace& m_puzzles;
    People& m_people;
    QDir m_dataFolder;
    RepertoireShelf* m_repertoires;
    QString m_collectionPath;
    /// By the person's id. A learner outlives a switch of person, since it may hold progress that is not
    /// written yet.
    QHash<QString, std::shared_ptr<Learner>> m_learners;
    /// The current person's learner; null until it is first needed.
    std::shared_ptr<Learner> m_learner;
    /// Null until the puzzles are first needed.
    std::shared_ptr<const KeyedPuzzles> m_shipped;
    /// What waits for the person's progress, while that is being read.
    std::vector<Then> m_waiting;
    Task<KeyedPuzzles> m_loading;
    /// Gives the puzzles of a file, and what was wrong with it.
    Task<std::pair<KeyedPuzzles, QString>> m_opening;
};

} // namespace wuzi
