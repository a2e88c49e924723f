#pragma once

#include "core/record/opening_notes.h"

#include <QCoreApplication>

namespace wuzi {

/// One line of a game as a player writes it down: "h8 h9 h6 swap i10 =2 (i7 i6) i6 i9!".
struct ScoreSheet {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ScoreSheet)

public:
    struct Entry {
        Move move{};
        QString mark{};
        OpeningNotes notes{};

        bool operator==(const Entry&) const = default;
    };
    struct Reading;

    static constexpr qsizetype longestText = 65536;

    /// Empty for a line that a sheet cannot hold: one with set-up stones after its start, or with two moves
    /// of one colour in a row.
    static std::optional<ScoreSheet> of(const GameRecord& record, NodeId end);
    /// The moves must be legal from `start`, but for fouls, and follow the protocol.
    static Reading read(const QString& text, const Position& start, Protocol protocol);

    QString text() const;
    /// Puts these moves in the place of the line to `end`. A move that stays, or is corrected, keeps its
    /// comments, labels and variations; those of one that goes pass to the move before it, and its variations
    /// to the nearest one after which they keep their colours. Where a move changes colour, its variations
    /// stay on the old line, which is kept that far. A variation never changes the line that it branches
    /// from. Returns each move's node.
    std::vector<NodeId> applyTo(GameRecord& record, NodeId end) const;
    /// Leaves every line as it is, and branches off at the first move or step that none has.
    std::vector<NodeId> addTo(GameRecord& record) const;

    std::vector<Entry> entries{};

    bool operator==(const ScoreSheet&) const = default;
};

struct ScoreSheet::Reading {
    /// As far as it is right.
    ScoreSheet sheet{};
    /// Where each move begins in the text.
    std::vector<qsizetype> places{};
    QString error{};
};

/// Gives the record that opening rule, and takes away what a review has said of the opening under another.
/// The line to `spared` stays even if the review added it.
void changeProtocol(GameRecord& record, std::optional<Protocol> protocol, NodeId spared = NodeId::Root);

/// A game without moves, which has the event, the place, the date and the rules of `game`.
GameRecord nextGameOfEvent(const GameRecord& game);

} // namespace wuzi
