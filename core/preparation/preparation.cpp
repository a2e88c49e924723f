#include "core/preparation/preparation.h"

#include "core/engine/opening/opening_study.h"
#include "core/preparation/stored_examiner.h"
#include "core/support/stop_after.h"

#include <QElapsedTimer>

#include <map>

namespace wuzi {
namespace {

/// A player wants to know of every likely move, and not only of the best.
constexpr double preparationMargin = 0.1;
/// Of the position itself, and after each fourth move.
constexpr int leastFifthsListed = 8;
constexpr int leastFifthsShown = 4;
/// Within this of level, the engine cannot tell which colour is better.
constexpr double levelBand = 0.03;
constexpr std::chrono::milliseconds reportInterval{300};

OpeningAdvice::Choice choiceAmong(const std::vector<RatedAct>& ways, Stone held)
{
    using Choice = OpeningAdvice::Choice;
    const RatedAct& best = ways.front();
    if (best.worth <= 0.5 + levelBand)
        return Choice::Either;
    if (best.act.kind == OpeningAct::Kind::Alternative)
        return Choice::OfferTen;
    return (best.act.kind == OpeningAct::Kind::Stay) == (held == Stone::Black) ? Choice::TakeBlack
                                                                               : Choice::TakeWhite;
}

OpeningAdvice adviceAt(const OpeningNode& node, Opening opening)
{
    OpeningAdvice advice;
    if (stonesToStudy(opening) == 0 && node.rankedMoves == 0)
        advice.blacksChance = node.chance;
    for (const OpeningNode* fifth : bestForBlack(node)) {
        if (std::ssize(advice.fifths) < node.rankedMoves)
            advice.fifths.push_back({fifth->point, *fifth->chance});
    }
    while (opening.isAt(OpeningStep::Kind::Declare) || opening.isAt(OpeningStep::Kind::Choose)) {
        std::vector<RatedAct> ways = ratedActs(node, opening);
        if (ways.empty())
            return advice;
        // Where ten offers are as good as a swap, they are the plainer way.
        const auto ten = std::ranges::find(ways, OpeningAct{OpeningAct::Kind::Alternative}, &RatedAct::act);
        if (node.rankedMoves > 0 && ten != ways.end() && ten->worth >= ways.front().worth)
            std::iter_swap(ten, ways.begin());
        if (opening.isAt(OpeningStep::Kind::Declare)) {
            advice.declare = ways.front().act.number;
        } else {
            advice.choice = choiceAmong(ways, opening.step().actor);
            advice.choiceWorth = ways.front().worth;
        }
        opening.apply(ways.front().act);
    }
    if (opening.isAt(OpeningStep::Kind::Offer) || opening.isAt(OpeningStep::Kind::Pick))
        advice.offers = opening.fifthMoves();
    return advice;
}

/// Of the search that the node's worth rests on.
int depthBehind(const OpeningNode* node, Opening opening)
{
    while (stonesToStudy(opening) > 0) {
        const std::vector<RatedAct> ways = ratedActs(*node, opening);
        if (ways.empty())
            return 0;
        if (opening.isAt(OpeningStep::Kind::Place))
            node = node->find(ways.front().act.point);
        opening.apply(ways.front().act);
    }
    return node->rankedMoves > 0 ? node->rankedDepth : node->depth;
}

PreparedRow rowOf(const OpeningNode& root, Opening opening, const RatedAct& stone)
{
    PreparedRow row{.worth = stone.worth};
    const Stone placer = opening.step().actor;
    const OpeningNode* node = &root;
    for (OpeningAct act = stone.act;; act = ratedActs(*node, opening).front().act) {
        row.line.emplace_back(act.point);
        node = node->find(act.point);
        opening.apply(act);
        if (!opening.isAt(OpeningStep::Kind::Place) || opening.step().actor != placer)
            break;
    }
    row.depth = depthBehind(node, opening);
    row.advice = adviceAt(*node, opening);
    return row;
}

/// The studies of one question: of its next stone and, where that does not settle it, of the step before.
class Preparer {
public:
    Preparer(const PreparationQuestion& question, OpeningExaminer& examiner)
        : m_question(question),
          m_root{question.position},
          m_options{.margin = preparationMargin,
                    .leastFifths = awaitsFifthMove(question.position) ? leastFifthsListed : leastFifthsShown,
                    .only = question.only}
    {
        const Opening& opening = question.opening;
        for (const Point offer : opening.offers())
            m_root.after(offer);
        if (isOnOffers())
            m_studies.emplace_back(m_root, Opening::offering(question.placing.fifthMoves()), examiner,
                                   m_options);
        else if (!question.placing.isOver())
            m_studies.emplace_back(m_root,
                                   opening.isAt(OpeningStep::Kind::Declare) ? opening : question.placing,
                                   examiner, m_options);
        if (question.placing.isOver() || opening.isAt(OpeningStep::Kind::Pick) ||
            !opening.step().alternative.empty())
            m_studies.emplace_back(m_root, opening, examiner, m_stepOptions);
    }

    std::list<OpeningStudy>& studies() { return m_studies; }

    Preparation table() const
    {
        Preparation table{adviceAt(m_root, m_question.opening)};
        if (!m_question.isNumberKnown)
            table.advice.offers = 0;
        if (isOnOffers()) {
            std::vector<const OpeningNode*> fifths = bestForBlack(m_root);
            for (const Point offer : m_question.opening.offers()) {
                if (const OpeningNode* fifth = m_root.find(offer);
                    fifth->chance && std::ranges::count(fifths, fifth) == 0)
                    fifths.push_back(fifth);
            }
            for (const OpeningNode* fifth : fifths) {
                if (m_question.only.empty() || isAmongOnly(fifth->point))
                    table.rows.push_back({{fifth->point}, *fifth->chance, fifth->depth + 1});
            }
            return table;
        }
        Opening placing = m_question.placing;
        if (m_question.opening.isAt(OpeningStep::Kind::Declare) && table.advice.declare > 0) {
            placing = m_question.opening;
            placing.apply({.kind = OpeningAct::Kind::Declare, .number = table.advice.declare});
            placing.apply({OpeningAct::Kind::Stay});
        }
        for (const RatedAct& stone :
             placing.isOver() ? std::vector<RatedAct>() : ratedActs(m_root, placing)) {
            if (m_question.only.empty() || isAmongOnly(stone.act.point))
                table.rows.push_back(rowOf(m_root, placing, stone));
        }
        std::ranges::stable_partition(table.rows, std::not_fn(&PreparedRow::isRough));
        return table;
    }

private:
    bool isOnOffers() const
    {
        return m_question.placing.isAt(OpeningStep::Kind::Offer) ||
               m_question.placing.isAt(OpeningStep::Kind::Pick);
    }

    bool isAmongOnly(Point point) const
    {
        std::vector<Point> alike = symmetricTwins(m_root.position.board(), point);
        alike.push_back(point);
        return std::ranges::find_first_of(alike, m_question.only) != alike.end();
    }

    const PreparationQuestion& m_question;
    OpeningNode m_root;
    OpeningStudy::Options m_options;
    OpeningStudy::Options m_stepOptions{.margin = 1};
    std::list<OpeningStudy> m_studies;
};

} // namespace

bool PreparedRow::isLost() const
{
    return worth == 0 &&
           std::ranges::all_of(advice.fifths, [](const RatedMove& fifth) { return fifth.chance == 1; });
}

bool PreparedRow::isRough() const
{
    // Short of this, a search often misses that a fifth move wins.
    constexpr int leastTrustedDepth = 10;
    return depth < leastTrustedDepth && !isLost();
}

std::optional<PreparationQuestion> PreparationQuestion::at(const Position& position,
                                                           const OpeningReplay& replay)
{
    const Opening& opening = replay.opening();
    if (opening.isOver() || opening.step().actor == Stone::None)
        return std::nullopt;
    return PreparationQuestion{position, opening, replay.beforeNextStone(), replay.isNumberKnown()};
}

Preparation recallPreparation(Database& database, const PreparationQuestion& question,
                              const std::stop_token& stop)
{
    Search unused;
    StoredExaminer examiner(database, unused, stop, 1);
    Preparer preparer(question, examiner);
    for (OpeningStudy& study : preparer.studies())
        study.recallAll();
    return preparer.table();
}

Preparation prepare(Database& database, const PreparationQuestion& question, const AnalysisSettings& settings,
                    std::optional<std::chrono::milliseconds> time, const std::stop_token& stop,
                    const std::function<void(const Preparation&)>& onProgress)
{
    const StopAfter deadline(time, stop);
    Search search(settings.tableBytes);
    StoredExaminer examiner(database, search, deadline.token(), settings.threadCount);
    Preparer preparer(question, examiner);
    // Each study gets as much time as the other.
    std::multimap<qint64, OpeningStudy*> byTimeSpent;
    for (OpeningStudy& study : preparer.studies()) {
        study.recallAll();
        byTimeSpent.emplace(0, &study);
    }
    onProgress(preparer.table());
    QElapsedTimer sinceReport;
    sinceReport.start();
    while (!byTimeSpent.empty()) {
        const auto [spent, study] = *byTimeSpent.begin();
        byTimeSpent.erase(byTimeSpent.begin());
        const qint64 before = sinceReport.nsecsElapsed();
        if (study->advance())
            byTimeSpent.emplace(spent + sinceReport.nsecsElapsed() - before, study);
        if (sinceReport.hasExpired(reportInterval.count())) {
            onProgress(preparer.table());
            sinceReport.restart();
        }
    }
    return preparer.table();
}

} // namespace wuzi
