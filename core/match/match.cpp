#include "core/match/match.h"

#include "core/play/opening_judge.h"
#include "core/record/formats/sgf.h"

#include <QCryptographicHash>
#include <QDate>

#include <algorithm>

namespace wuzi {
namespace {

constexpr const char* matchProperty = "WZMATCH";

} // namespace

Match::Match(MatchPlan plan) : m_plan(std::move(plan))
{
    for (std::size_t first = 0; first < m_plan.entrants.size(); ++first) {
        for (std::size_t second = first + 1; second < m_plan.entrants.size(); ++second)
            m_pairings.push_back({first, second});
    }
    m_fixtures = schedule();
    m_signature = signature();
}

std::vector<Match::Fixture> Match::schedule() const
{
    std::vector<Fixture> fixtures;
    for (int pair = 0; pair < m_plan.games; pair += 2) {
        for (std::size_t pairing = 0; pairing < m_pairings.size(); ++pairing) {
            for (int game = pair; game < std::min(pair + 2, m_plan.games); ++game)
                fixtures.push_back({pairing, game});
        }
    }
    return fixtures;
}

/// All that makes games comparable. The number of games is left out, so that a match can be lengthened.
QString Match::signature() const
{
    QByteArray text = writeSgf({m_plan.variant}) + QByteArray::number(qint64{m_plan.timing.perMove.count()});
    for (const Entrant& entrant : m_plan.entrants)
        text += '\n' + entrant.name.toUtf8();
    for (const GameRecord& opening : m_plan.openings)
        text += writeSgf(opening);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex();
}

bool Match::resume(const Games& played)
{
    for (const GameRecord& record : played) {
        const QStringList marks = record.tree.value(NodeId::Root, matchProperty).split(u' ');
        if (marks.size() != 3 || marks[0] != m_signature || !record.result().isOver())
            return false;
        const auto found = std::ranges::find(m_fixtures, Fixture{marks[1].toUInt(), marks[2].toInt()});
        if (found != m_fixtures.end())
            count(static_cast<int>(found - m_fixtures.begin()), record);
    }
    return true;
}

void Match::begin()
{
    m_lanes.resize(m_plan.concurrency);
    for (Lane& lane : m_lanes)
        lane.isBusy = true;
    for (Lane& lane : m_lanes)
        feed(lane);
}

MatchScore Match::scoreOf(std::size_t entrant) const
{
    MatchScore total;
    for (const auto& [number, result] : m_results) {
        const auto [pairing, game] = m_fixtures[number];
        const int place = 2 * m_plan.games * static_cast<int>(pairing) + game;
        if (m_pairings[pairing].first == entrant)
            total.add(place, result);
        else if (m_pairings[pairing].second == entrant)
            total.add(place, MatchScore::opposite(result));
    }
    return total;
}

void Match::feed(Lane& lane)
{
    while (m_results.contains(m_next))
        ++m_next;
    // A test stops only between pairs.
    const bool isDecided = m_plan.sprt && m_next % 2 == 0 &&
                           std::abs(m_pairings.front().score.logLikelihoodRatio(*m_plan.sprt)) >= Sprt::bound;
    if (m_next >= gameCount() || isDecided) {
        lane.isBusy = false;
        if (std::ranges::none_of(m_lanes, &Lane::isBusy))
            QMetaObject::invokeMethod(this, &Match::ended, Qt::QueuedConnection);
        return;
    }
    const int number = m_next++;
    const int opening = m_fixtures[number].game / 2;
    lane.dealer.run(
        [opening, seed = m_plan.firstSeed + opening, variant = m_plan.variant,
         given = m_plan.openings](const std::stop_token& stop) {
            if (given.isEmpty())
                return GameRecord::fromMoves(variant, dealBalancedOpening(variant, seed, stop));
            const GameRecord& record = given[opening % given.size()];
            return record.lineTo(record.tree.endOfLine(NodeId::Root));
        },
        [this, &lane, number](const GameRecord& start) { play(lane, number, start); });
}

void Match::play(Lane& lane, int number, GameRecord record)
{
    const auto [pairing, game] = m_fixtures[number];
    std::size_t black = m_pairings[pairing].first;
    std::size_t white = m_pairings[pairing].second;
    if (game % 2 == 1)
        std::swap(black, white);
    record.variant = m_plan.variant;
    record.setPlayerName(Stone::Black, m_plan.entrants[black].name);
    record.setPlayerName(Stone::White, m_plan.entrants[white].name);
    record.tree.setValue(NodeId::Root, "RO", QString::number(number + 1));
    record.tree.setValue(NodeId::Root, "DT", QDate::currentDate().toString(Qt::ISODate));
    record.tree.setValue(NodeId::Root, matchProperty,
                         QString("%1 %2 %3").arg(m_signature).arg(pairing).arg(game));

    const auto finish = [this, &lane, number](const GameRecord& finished) {
        count(number, finished);
        emit gameEnded(finished);
        feed(lane);
    };
    if (m_plan.venue)
        return m_plan.venue(record, black, finish);
    engage(lane, black, white);
    lane.game =
        std::make_unique<MatchGame>(record, *lane.players[black], *lane.players[white], m_plan.timing);
    connect(lane.game.get(), &MatchGame::ended, this, finish);
    lane.game->begin();
}

void Match::engage(Lane& lane, std::size_t black, std::size_t white) const
{
    std::erase_if(lane.players,
                  [&](const auto& entry) { return entry.first != black && entry.first != white; });
    for (const std::size_t entrant : {black, white}) {
        if (!lane.players.contains(entrant))
            lane.players[entrant] = m_plan.entrants[entrant].make();
    }
}

void Match::count(int number, const GameRecord& record)
{
    const auto [pairing, game] = m_fixtures[number];
    const MatchScore::Result result =
        MatchScore::resultFor(game % 2 == 0 ? Stone::Black : Stone::White, record.result());
    m_results[number] = result;
    m_pairings[pairing].score.add(game, result);
}

} // namespace wuzi
