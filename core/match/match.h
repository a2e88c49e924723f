#pragma once

#include "core/match/match_game.h"
#include "core/match/match_score.h"
#include "core/play/thinker.h"
#include "core/record/reading.h"

#include <list>

namespace wuzi {

struct Entrant {
    /// No two are alike.
    QString name;
    std::function<std::unique_ptr<Player>()> make;
};

struct MatchPlan {
    std::vector<Entrant> entrants{};
    Variant variant{};
    /// For each pairing. Each opening is played twice, with the colours changed.
    int games = 2;
    MatchGame::Timing timing{};
    /// Taken in turn. With none, balanced ones are dealt, the same in every run.
    Games openings{};
    int concurrency = 1;
    /// For two entrants: ends the match once it is decided.
    std::optional<Sprt> sprt{};
    /// The seed of the first opening that is dealt.
    std::uint64_t firstSeed = 0;
    /// If set, each game is played by this, with players of its own. It ends by calling `finish`.
    using Finish = std::function<void(const GameRecord& game)>;
    std::function<void(const GameRecord& start, std::size_t blackEntrant, const Finish& finish)> venue{};
};

/// Plays a match, or a round robin, several games at a time.
class Match : public QObject {
    Q_OBJECT

public:
    struct Pairing {
        std::size_t first;
        std::size_t second;
        MatchScore score{};
    };

    explicit Match(MatchPlan plan);

    /// Counts games of an earlier run, so that they are not played again. False if one is of another match.
    bool resume(const Games& played);
    void begin();

    const MatchPlan& plan() const { return m_plan; }
    /// One entrant's results against all others.
    MatchScore scoreOf(std::size_t entrant) const;
    int gameCount() const { return m_plan.games * static_cast<int>(m_pairings.size()); }
    int playedCount() const { return static_cast<int>(m_results.size()); }

signals:
    void gameEnded(const wuzi::GameRecord& record);
    void ended();

private:
    /// Where one game at a time is played. It keeps the programs of its last game running.
    struct Lane {
        std::map<std::size_t, std::unique_ptr<Player>> players;
        std::unique_ptr<MatchGame> game;
        Thinker dealer{0};
        bool isBusy = false;
    };
    /// Games are numbered so that all pairings play an opening before any goes on to the next.
    struct Fixture {
        std::size_t pairing;
        int game;

        bool operator==(const Fixture&) const = default;
    };

    std::vector<Fixture> schedule() const;
    QString signature() const;
    void feed(Lane& lane);
    void play(Lane& lane, int number, GameRecord record);
    void engage(Lane& lane, std::size_t black, std::size_t white) const;
    void count(int number, const GameRecord& record);

    MatchPlan m_plan;
    std::vector<Pairing> m_pairings;
    std::vector<Fixture> m_fixtures;
    QString m_signature;
    std::map<int, MatchScore::Result> m_results;
    int m_next = 0;
    std::list<Lane> m_lanes;
};

} // namespace wuzi
