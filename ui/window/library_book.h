#pragma once

#include "core/document/opening_book.h"
#include "core/proof/proof.h"
#include "core/support/task.h"
#include "ui/play/play_feature.h"

namespace wuzi {

class AnalysePlace;
class PlayPlace;

/// Lets the computer in Play take its moves from a library that is open in Analyse: until it is told to stop,
/// or for one rehearsal.
class LibraryBook : public PlayFeature {
    Q_OBJECT

public:
    LibraryBook(PlayPlace& play, PlaySession& session, AnalysePlace& analyse);
    ~LibraryBook() override { table().setBook({}); }
    Q_DISABLE_COPY_MOVE(LibraryBook)

    /// Starts a game from the end of `line`, in which the computer has the winner's colour.
    void playProof(const std::shared_ptr<const Proof>& proof, const GameRecord& line, const QString& name);

private:
    void start();
    void stop();
    bool canRehearse() const;
    void rehearse();
    void startWithBook(const GameRecord& line, const GamePlan& plan, const QString& name);
    bool isRehearsing() const { return m_rehearsed.lock() == model().shared(); }
    std::optional<OpeningAct> choose(const Position& position, const Opening& opening) const;
    void noteBookMove();
    void tellIfRehearsalEnds(Move move);
    void tellEndOfLine();

    PlayPlace& m_play;
    AnalysePlace& m_analyse;
    /// Empty while there is no book.
    QString m_name;
    std::optional<OpeningBook> m_book;
    /// The game of the last rehearsal, and its book or its proof.
    std::weak_ptr<SharedRecord> m_rehearsed;
    std::optional<OpeningBook> m_rehearsal;
    std::shared_ptr<const Proof> m_proof;
    QString m_rehearsalName;
    /// A notice, since the computer's reply would replace a remark before it is read. Another notice may say
    /// that the file has changed, which matters more.
    NoticeHandle m_departure{messages()};
    Task<OpeningBook> m_indexing;
    Task<OpeningBook> m_indexingRehearsal;
};

} // namespace wuzi
