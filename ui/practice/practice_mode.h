#pragma once

#include "core/practice/practice.h"
#include "core/support/background_job.h"
#include "ui/place/feature.h"
#include "ui/place/withdrawn_actions.h"

#include <QDir>

namespace wuzi {

class PracticePage;

/// Puzzles, lessons and the replaying of mistakes. The game waits, untouched, behind their page.
class PracticeMode : public Feature {
    Q_OBJECT

public:
    PracticeMode(const WindowParts& parts, const QDir& dataFolder);

    void practiseMistakes(const Puzzles& mistakes);

signals:
    void entered();
    void stonePlaced();

private:
    void updateTexts() override;
    void openPuzzles();
    void openLessons();
    void chooseCollection();
    void openCollection(const QString& path);
    void enter(std::unique_ptr<Practice> practice);
    void makePage();
    void leave();
    void showPuzzle();
    void showCaption();
    void record(Attempt attempt);

    QString m_progressPath;
    Exercise m_exercise;
    /// Null while the game is shown.
    std::unique_ptr<Practice> m_practice;
    PracticePage* m_page = nullptr;
    WithdrawnActions m_withdrawn;
    /// One thread, so that progress is read only after what was written before.
    QThreadPool m_files;
    BackgroundJob<std::function<void()>> m_loading{&m_files};
};

} // namespace wuzi
