#pragma once

#include "core/database/database.h"
#include "core/record/record_file.h"
#include "core/rules/opening.h"

#include <algorithm>
#include <unordered_map>

namespace wuzi {

/// The marked branches of some records, as a graph of turns. A position is there once, in whatever order and
/// orientation the records reach it. The lines that a review has added are not part of it.
class Repertoire {
public:
    static constexpr int none = -1;
    /// Enough for the positions that a sitting is likely to reach, and few enough to start it at once.
    static constexpr int usualLookUps = 40;

    /// Where a record has something.
    struct Source {
        int game = 0;
        NodeId node = NodeId::Root;
    };
    /// One way to take a turn. Its points are in the position's stored orientation.
    struct Way {
        OpeningAct act;
        Source source;
        int next = none;
        /// The position after a stone or an offer.
        qint64 reached = 0;
        /// Whether the next stone is the opponent's to place, or to offer.
        bool leadsToTheirs = false;
        /// How often imported games went this way; -1 until that is looked up.
        qint64 games = -1;
        /// The offers that are made together share this.
        quint64 offerSet = 0;
    };
    /// A turn: a stone to place, or another step of the opening. All the offers are one turn, with a way for
    /// each offer of each set.
    struct Spot {
        /// At the turn of the offers: how many are made. All its sets are of one size.
        std::ptrdiff_t offerCount() const
        {
            return std::ranges::count(ways, ways.front().offerSet, &Way::offerSet);
        }

        /// Progress is stored under it, so it must never change.
        quint64 key = 0;
        qint64 position = 0;
        OpeningStep::Kind step = OpeningStep::Kind::Place;
        /// The colour that I hold.
        Stone colour = Stone::Black;
        bool isMine = false;
        /// Where a record has its position.
        Source source{};
        std::vector<Way> ways{};
    };

    Repertoire() = default;
    explicit Repertoire(Games games, const Progress& progress = {});

    const GameRecord& game(const Source& source) const { return m_games[source.game]; }
    Position positionAt(const Source& source) const { return game(source).positionAt(source.node); }
    const std::vector<Spot>& spots() const { return m_spots; }
    /// The first turn of each marked branch.
    const std::vector<int>& starts() const { return m_starts; }
    bool isMarked() const { return m_isMarked; }
    /// The spot at which a stone is due in that position; `none` if there is none.
    int stoneSpot(qint64 position, Stone colour) const;
    /// A move of mine that leads to that position; null if there is none.
    const Way* wayInto(qint64 position, Stone colour) const;

    /// How likely the game is to go each way from the spot: by the games, or else by the order of the record.
    static std::vector<double> likelihoods(const Spot& spot);
    /// Looks up the opponent's replies in the games, the likeliest positions first, and only so many.
    void weighReplies(Database& database, int mostLookUps);

private:
    class Builder;

    Games m_games;
    std::vector<Spot> m_spots;
    std::vector<int> m_starts;
    bool m_isMarked = false;
    std::unordered_map<quint64, int> m_spotsByKey;
    std::unordered_map<quint64, int> m_stoneSpots;
    /// A spot, and one of its ways.
    std::unordered_map<quint64, std::pair<int, int>> m_waysInto;
};

} // namespace wuzi
