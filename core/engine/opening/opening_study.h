#pragma once

#include "core/engine/opening/examiner.h"
#include "core/engine/opening/valuation.h"

namespace wuzi {

/// Decides which position to search next, so that the valuation of one step grows firm where it matters. A
/// candidate gets less of the work the further it is behind the best.
class OpeningStudy {
public:
    struct Options {
        /// Candidates within this chance of the best get about as much work as it does.
        double margin = 0.015;
        /// Varies which candidates come first; 0 for the nearest.
        std::uint64_t seed = 0;
        /// So many fifth moves are ranked, even where fewer are to be offered.
        int leastFifths = 0;
        /// Points that no stone may take.
        std::vector<Point> excluded{};
        /// Unless it is empty, the next stone takes one of these.
        std::vector<Point> only{};
    };

    /// All three must outlive it.
    OpeningStudy(OpeningNode& node, Opening opening, OpeningExaminer& examiner, const Options& options);

    /// One search. False once the examiner is spent, or everything is proven.
    bool advance();
    void runOut();
    /// Takes in what the examiner can recall.
    void recallAll();

    /// The acts of the step that have had enough of the work to be trusted, the best first.
    std::vector<RatedAct> firmActs() const;

private:
    struct Candidate;

    void findNeeds();
    void listCandidates();
    Candidate& addCandidate();
    void rate(Candidate& candidate) const;
    void followBestNumber();
    Candidate* neediest();
    bool deepen();
    void take(const Examination& found, int depth);
    void takeRanking(const Examination& found, int depth);
    double effort() const;
    /// What it takes to get a first idea of one candidate.
    double effortOfGlance() const;

    OpeningNode& m_node;
    Opening m_opening;
    OpeningExaminer& m_examiner;
    const Options& m_options;
    bool m_isFirstStone = true;
    bool m_isSettled = false;
    /// Either so many fifth moves are to be ranked, or a stone to be chosen at this step, or neither, and the
    /// position's own chance is wanted.
    int m_fifths = 0;
    std::optional<Opening> m_placing;
    /// The likeliest last. Empty until a candidate is first wanted.
    std::optional<std::vector<Point>> m_untried;
    std::list<Candidate> m_candidates;
};

struct OpeningStudy::Candidate {
    OpeningStudy study;
    /// To the player who places it.
    std::optional<double> worth{};
    double effort = 0;
};

/// How many stones a study must choose, one after another, to value the step. Each makes it far longer.
int stonesToStudy(const Opening& opening);

/// Before a study of two levelling stones, which can try only a few first ones. The likeliest leave the
/// second player a little ahead, who then has many ways to give that up.
void orderFirstStones(OpeningNode& root, OpeningExaminer& examiner);

/// The points that the step allows, one for each set of mirror images, the likeliest first: those near the
/// stones or, for a first stone, near an edge, since none in the middle can be made up for.
std::vector<Point> likelyPoints(const Position& position, const Opening& opening, std::uint64_t seed);

} // namespace wuzi
