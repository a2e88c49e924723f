#pragma once

#include "core/play/people.h"
#include "core/support/job.h"
#include "core/support/worker.h"
#include "ui/place/feature.h"
#include "ui/practice/practice_place.h"

#include <QDir>

namespace wuzi {

/// Gives Learn its course and Puzzles its sets, and keeps the person's progress.
class PracticeSets : public Feature {
    Q_OBJECT

public:
    PracticeSets(PracticePlace& learn, PracticePlace& puzzles, const People& people, const QDir& dataFolder);

private:
    QString progressPath() const { return m_dataFolder.filePath(m_people.ownFile("puzzles.json")); }
    void followPerson();
    void openLessons();
    void openPuzzles();
    void chooseCollection();
    void openCollection(const QString& path);
    void record(const Puzzle& puzzle, Attempt attempt);

    PracticePlace& m_learn;
    PracticePlace& m_puzzles;
    const People& m_people;
    QDir m_dataFolder;
    JobHandle m_job{messages()};
    /// So that progress is read only after what was written before.
    Worker m_files;
    Job m_loading{&m_files};
};

} // namespace wuzi
