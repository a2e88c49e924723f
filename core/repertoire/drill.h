#pragma once

#include "core/progress/learner.h"
#include "core/record/opening_notes.h"
#include "core/repertoire/repertoire.h"

#include <QRandomGenerator>

namespace wuzi {

/// How much of a repertoire there is to ask.
struct DueCount {
    static DueCount of(const Repertoire& repertoire, const Diary& diary, QDate today);

    int due = 0;
    /// Never asked yet.
    int fresh = 0;
    int all = 0;
};

/// A sitting with a repertoire. It plays the other side, and asks for the turns that are due, and then for
/// new ones, the likeliest first.
class Drill {
public:
    enum class Reply : std::uint8_t { Illegal, Wrong, Right };

    /// New turns in one sitting, before it offers a rest.
    static constexpr int freshInSitting = 20;

    Drill(std::shared_ptr<const Repertoire> repertoire, std::shared_ptr<Learner> learner, QDate today,
          quint32 seed);

    /// Leads to the next turn that is worth asking. False if there is none.
    bool beginLine();
    void allowMoreFresh() { m_freshLeft = freshInSitting; }
    DueCount count() const { return DueCount::of(*m_repertoire, m_learner->diary(), m_today); }

    /// Null once the line is over.
    const Repertoire::Spot* spot() const;
    /// The stones so far, after any set-up.
    const GameRecord& line() const { return m_line; }
    const Position& position() const { return m_position; }
    Stone myColour() const { return m_colour; }
    /// The steps since the last stone.
    const OpeningNotes& notes() const { return m_notes; }
    /// The protocol's step that is being asked, if the spot is one.
    std::optional<OpeningStep> step() const;
    /// What the record says of the last turn, with its points turned as the board is.
    const QString& comment() const { return m_comment; }

    /// Whether the last turn has left the protocol behind, so that a proof of the position holds.
    bool isPlayFree() const;

    /// At a spot that is not mine.
    void takeTheirTurn();
    Reply answer(const OpeningAct& act);
    /// Counts as a miss. The answers that are still open, as they would be played.
    std::vector<OpeningAct> reveal();

    int askedCount() const { return m_asked; }
    int missedCount() const { return m_missed; }

private:
    /// How much it is worth asking the spot itself: above 1 if it is due, and 1 if it is new.
    double urgencyOf(const Repertoire::Spot& spot) const;
    /// The same for the best spot from `index` on. That of a new one falls with its likelihood.
    double urgencyFrom(int index);
    /// Null if nothing is to be asked after any.
    const Repertoire::Way* mostUrgentWay();
    /// Whether `way` is of a set that has all the offers made so far.
    bool fitsOffers(const Repertoire::Way& way) const;
    OpeningAct asPlayed(const Repertoire::Way& way);
    void take(const Repertoire::Way& way, const OpeningAct& act);
    void takeAll(const Repertoire::Way& way);
    void record(bool isRight);
    void arriveAt(const Repertoire::Source& source);

    std::shared_ptr<const Repertoire> m_repertoire;
    std::shared_ptr<Learner> m_learner;
    QDate m_today;
    QRandomGenerator m_random;
    /// By spot; negative until it is worked out for this line.
    std::vector<double> m_urgencies;
    int m_spot = Repertoire::none;
    bool m_isRecorded = false;
    GameRecord m_line;
    Position m_position;
    Stone m_colour = Stone::Black;
    OpeningNotes m_notes;
    /// Of the last turn.
    Repertoire::Source m_source;
    QString m_comment;
    int m_freshLeft = freshInSitting;
    int m_asked = 0;
    int m_missed = 0;
};

} // namespace wuzi
