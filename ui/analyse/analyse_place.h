#pragma once

#include "core/document/tabs.h"
#include "core/proof/proof.h"
#include "core/puzzles/puzzle.h"
#include "ui/place/board_place.h"
#include "ui/place/recent_work.h"

namespace wuzi {

class BatchReview;
class OpenActions;
class SetUp;

/// Shows the open documents, and makes the tools that work on them.
class AnalysePlace : public BoardPlace {
    Q_OBJECT

public:
    AnalysePlace(Shell& shell, Tabs& tabs, RecentWork& recentWork);

    GameModel& model() override { return m_tabs.model(); }
    Document& document() const override { return m_tabs.front(); }
    Tabs& tabs() const { return m_tabs; }
    OpenActions& opener() const { return *m_opener; }
    SetUp& setUp() const { return *m_setUp; }
    BatchReview& batchReview() const { return *m_batchReview; }

    void enter(Move move) override { m_tabs.editor().play(move); }
    void perform(const RecordEdit& edit) override { m_tabs.editor().perform(edit); }
    bool savesInLibrary() const override { return isRefereed(); }
    bool isAboutToChange() const override { return m_tabs.isReading(); }
    void prepareToSave() override { m_tabs.editor().keepTried(); }
    QString fileName() const override { return document().name(); }

signals:
    void practiceWanted(const wuzi::Puzzles& mistakes);
    void momentSolved();
    void lessonWanted(int lesson);
    void trainingWanted(const wuzi::Games& repertoire);
    void repertoireAdopted(const QString& path);
    void playOnWanted(const wuzi::GameRecord& game, wuzi::NodeId node);
    void playAgainWanted(const wuzi::GameRecord& game, const wuzi::GameId& id);
    void gameByProofWanted(const std::shared_ptr<const wuzi::Proof>& proof, const wuzi::GameRecord& line,
                           const QString& name);
    /// These two name the file of a set.
    void puzzleSetWanted(const QString& path);
    void problemSheetWanted(const QString& path);
    void gameReviewed(const wuzi::GameRecord& game, const wuzi::Review& review);

private:
    Tabs& m_tabs;
    OpenActions* m_opener = nullptr;
    SetUp* m_setUp = nullptr;
    BatchReview* m_batchReview = nullptr;
};

} // namespace wuzi
