#pragma once

#include "core/database/database_service.h"
#include "core/document/history.h"
#include "core/engine/score.h"
#include "core/puzzles/puzzle.h"
#include "ui/place/board_place.h"
#include "ui/place/recent_work.h"

namespace wuzi {

class Analyst;
class SetUp;
class VariationView;

/// One document, with a model, a history and a draft of its own.
class AnalysePlace : public BoardPlace {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    AnalysePlace(Shell& shell, const QDir& dataFolder, const QString& gamesFolder);
    ~AnalysePlace() override;
    Q_DISABLE_COPY_MOVE(AnalysePlace)

    GameModel& model() override { return m_model; }
    DocumentSession& session() override { return m_session; }
    Autosave& autosave() { return m_autosave; }
    History& history() { return m_history; }
    RecentWork& recentWork() { return m_recentWork; }
    DatabaseService& database() { return m_database; }
    /// Keeps a result of Wuzi's own engine in the database. The score is for the side to move, and the line
    /// begins with its best move; without one, nothing is kept. An estimate gives way to that of any
    /// analysis.
    void keepFinding(const Position& position, Score score, const std::vector<Move>& line);
    /// Of the known engine with that name or, with none, of Wuzi's own.
    std::shared_ptr<Analyst> makeAnalyst(const QString& name);
    const QString& gamesFolder() const { return m_gamesFolder; }
    /// Whether the table, the tree and the comment are shown, and not only the list of moves.
    bool isStudying() const;
    void showTable();
    /// A filed game's moves, result and players are not Analyse's to change.
    bool keepsMainLine() const { return m_session.isFiledGame(); }
    /// Before a command that would change them: puts an untitled copy in the filed game's place.
    void leaveFiledGameAlone();

    void enter(Move move) override { m_history.play(move, keepsMainLine()); }
    void perform(const RecordEdit& edit) override { m_history.perform(edit); }
    bool isRefereed() const override { return keepsMainLine(); }
    QString fileName() const override { return m_session.document().name(); }
    bool isModified() const override { return m_session.hasUnsavedEdits(); }

    // Each of these brings the place to the front once there is something to show, and then calls `then`.
    /// `variant` is for a file that states none.
    void openFile(const QString& path, std::optional<Variant> variant = {}, const Then& then = {});
    void openEntry(const RecentWork::Entry& entry);
    void openText(const QString& text, Variant variant);
    /// A game from Play: its file if it has been filed at `path`, or else an untitled copy.
    void openGame(const GameRecord& game, NodeId node, const QString& path, const Then& then);
    /// Pasted moves. An open library stays open, and is searched for their position.
    void openMoves(const std::vector<Move>& moves, Variant variant);
    /// An untitled copy of a game of the database, with a way back to the record that was open.
    void visitGame(const GameRecord& game, NodeId node);
    void setUp(const Position& position);

signals:
    void practiceWanted(const wuzi::Puzzles& mistakes);
    void lessonWanted(int lesson);
    /// These two name the file of a set.
    void puzzleSetWanted(const QString& path);
    void problemSheetWanted(const QString& path);
    void gameReviewed(const wuzi::GameRecord& game, const wuzi::Review& review);

private:
    void open(const std::function<void()>& start, const Then& then);

    GameModel m_model;
    /// Names the open record, for the next start.
    Autosave m_autosave;
    DocumentSession m_session;
    History m_history{m_model};
    RecentWork m_recentWork;
    QString m_gamesFolder;
    DatabaseService m_database;
    SetUp* m_setUp = nullptr;
    VariationView* m_variations = nullptr;
    Then m_afterOpening;
    NoticeHandle m_notice{shell().messages()};
};

class AnalyseFeature : public BoardFeature {
protected:
    explicit AnalyseFeature(AnalysePlace& owner) : BoardFeature(owner) {}

    AnalysePlace& place() const { return static_cast<AnalysePlace&>(BoardFeature::place()); }
    History& history() const { return place().history(); }
};

} // namespace wuzi
