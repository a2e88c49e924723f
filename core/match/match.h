#pragma once

#include "core/match/match_game.h"
#include "core/match/match_score.h"
#include "core/match/rating_fit.h"
#include "core/record/reading.h"
#include "core/support/task.h"

#include <list>
#include <set>

namespace wuzi {

/// Names a game's match, pairing and round, and the builds that played it.
inline constexpr const char* matchProperty = "WZMATCH";

struct Entrant {
    /// No two are alike.
    QString name;
    std::function<std::unique_ptr<Player>()> make;
    /// What tells it from another program of the same name, such as its path.
    QString identity{};
    /// Changes when the program does, such as a hash of its file.
    QByteArray build{};
    MatchGame::Timing timing{};
};

struct MatchPlan {
    std::vector<Entrant> entrants{};
    Variant variant{};
    /// For each pairing. Each opening is played twice, with the colours changed.
    int games = 2;
    /// Taken in turn. With none, balanced ones are dealt, the same in every run.
    Games openings{};
    int concurrency = 1;
    /// For two entrants: ends the match once it is decided.
    std::optional<Sprt> sprt{};
    /// A game that is still open with so many stones on the board is a draw. A venue does not apply it.
    std::optional<int> drawAfter{};
    /// The seed of the first opening that is dealt.
    std::uint64_t firstSeed = 0;
    /// If set, each game is played by this, with players of its own. It ends by calling `finish`.
    using Finish = std::function<void(const GameRecord& game)>;
    std::function<void(const GameRecord& start, std::size_t blackEntrant, const Finish& finish)> venue{};
    /// If set, and true when a game ends, that game does not count and no other follows it.
    std::function<bool()> isInterrupted{};
};

/// Whether the main line of `opening` is legal in `variant`, whatever rule it states, and leaves the game
/// open.
bool canBePlayedOn(const GameRecord& opening, Variant variant);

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
    /// Whether some of those were written by version 0.1, which knew its entrants by name alone.
    bool hasResumedByName() const { return m_hasResumedByName; }
    void begin();

    const MatchPlan& plan() const { return m_plan; }
    /// One entrant's results against all others.
    MatchScore scoreOf(std::size_t entrant) const { return m_totals[entrant]; }
    CrossTable crossTable() const;
    int gameCount() const { return m_plan.games * static_cast<int>(m_pairings.size()); }
    int playedCount() const { return static_cast<int>(m_played.size()); }

signals:
    void gameEnded(const wuzi::GameRecord& record);
    void ended();

private:
    /// Where one game at a time is played. It keeps the programs of its last game running.
    struct Lane {
        std::map<std::size_t, std::unique_ptr<Player>> players;
        std::unique_ptr<MatchGame> game;
        Task<GameRecord> dealer;
        bool isBusy = false;
    };
    /// Games are numbered so that all pairings play an opening before any goes on to the next.
    struct Fixture {
        std::size_t pairing;
        int game;
    };

    Fixture fixtureAt(int number) const;
    int numberOf(Fixture fixture) const;
    void feed(Lane& lane);
    void play(Lane& lane, int number, GameRecord record);
    void engage(Lane& lane, std::size_t black, std::size_t white) const;
    void count(int number, const GameRecord& record);

    MatchPlan m_plan;
    std::vector<Pairing> m_pairings;
    QString m_signature;
    QString m_builds;
    /// By entrant.
    std::vector<MatchScore> m_totals;
    std::set<int> m_played;
    bool m_hasResumedByName = false;
    int m_next = 0;
    std::list<Lane> m_lanes;
};

} // namespace wuzi
