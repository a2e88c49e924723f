#include "core/match/match.h"

#include "core/engine/opening/opening_judge.h"
#include "core/record/formats/sgf.h"
#include "core/record/formats/sgf_values.h"

#include <QCryptographicHash>
#include <QDate>

#include <algorithm>

namespace wuzi {
namespace {

enum class KnownBy : std::uint8_t { Name, Identity };

QString shortHashOf(const QByteArray& text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex();
}

/// All that makes games comparable. The number of games is left out, so that a match can be lengthened.
QString signatureOf(const MatchPlan& plan, KnownBy knownBy)
{
    const auto timeOf = [](const Entrant& entrant) {
        return QByteArray::number(qint64{entrant.timing.perMove.count()});
    };
    const QByteArray firstTime = timeOf(plan.entrants.front());
    QByteArray text = writeSgf({plan.variant}) + firstTime;
    for (const Entrant& entrant : plan.entrants) {
        text += '\n' + entrant.name.toUtf8();
        if (knownBy == KnownBy::Identity && !entrant.identity.isEmpty())
            text += '\0' + entrant.identity.toUtf8();
        if (timeOf(entrant) != firstTime)
            text += '\t' + timeOf(entrant);
    }
    if (plan.drawAfter)
        text += "\n=" + QByteArray::number(*plan.drawAfter);
    for (GameRecord opening : plan.openings) {
        for (const char* aboutItsFile : {"GM", textBeforeProperty, textAfterProperty})
            opening.tree.setValue(NodeId::Root, aboutItsFile, {});
        text += writeSgf(opening);
    }
    return shortHashOf(text);
}

QString buildsOf(const MatchPlan& plan)
{
    QByteArray builds;
    for (const Entrant& entrant : plan.entrants)
        builds += entrant.build + '\n';
    return shortHashOf(builds);
}

} // namespace

bool canBePlayedOn(const GameRecord& opening, Variant variant)
{
    if (opening.variant.size != variant.size)
        return false;
    Position position(variant);
    for (const NodeId node : opening.tree.pathTo(opening.tree.endOfLine(NodeId::Root))) {
        if (const auto move = opening.tree.move(node); move && position.check(*move))
            return false;
        opening.applyNode(node, position);
    }
    return !position.outcome().isOver();
}

Match::Match(MatchPlan plan)
    : m_plan(std::move(plan)),
      m_signature(signatureOf(m_plan, KnownBy::Identity)),
      m_builds(buildsOf(m_plan)),
      m_totals(m_plan.entrants.size())
{
    for (std::size_t first = 0; first < m_plan.entrants.size(); ++first) {
        for (std::size_t second = first + 1; second < m_plan.entrants.size(); ++second)
            m_pairings.push_back({first, second});
    }
}

/// A round is one opening. Each pairing plays it twice, or once if it is the last of an odd number of games.
Match::Fixture Match::fixtureAt(int number) const
{
    const int roundLength = 2 * static_cast<int>(m_pairings.size());
    const int firstGame = 2 * (number / roundLength);
    const int gamesEach = std::min(2, m_plan.games - firstGame);
    const int place = number % roundLength;
    return {static_cast<std::size_t>(place / gamesEach), firstGame + place % gamesEach};
}

int Match::numberOf(Fixture fixture) const
{
    const int firstGame = fixture.game - fixture.game % 2;
    const int gamesEach = std::min(2, m_plan.games - firstGame);
    return firstGame * static_cast<int>(m_pairings.size()) + static_cast<int>(fixture.pairing) * gamesEach +
           fixture.game % 2;
}

CrossTable Match::crossTable() const
{
    CrossTable table(m_plan.entrants.size(), std::vector<double>(m_plan.entrants.size()));
    for (const auto& [first, second, score] : m_pairings) {
        table[first][second] = score.points();
        table[second][first] = score.games() - score.points();
    }
    return table;
}

bool Match::resume(const Games& played)
{
    const QString byName = signatureOf(m_plan, KnownBy::Name);
    for (const GameRecord& record : played) {
        const QStringList marks = record.tree.value(NodeId::Root, matchProperty).split(u' ');
        if (marks.size() < 3 || (marks[0] != m_signature && marks[0] != byName) || !record.result().isOver())
            return false;
        // Versions 0.1 and 0.2 wrote no builds.
        if (marks.value(3, m_builds) != m_builds)
            return false;
        m_hasResumedByName |= marks[0] != m_signature;
        const Fixture fixture{marks[1].toUInt(), marks[2].toInt()};
        if (fixture.pairing < m_pairings.size() && fixture.game >= 0 && fixture.game < m_plan.games)
            count(numberOf(fixture), record);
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

void Match::feed(Lane& lane)
{
    while (m_played.contains(m_next))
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
    const int opening = fixtureAt(number).game / 2;
    lane.dealer.start(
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
    const auto [pairing, game] = fixtureAt(number);
    std::size_t black = m_pairings[pairing].first;
    std::size_t white = m_pairings[pairing].second;
    if (game % 2 == 1)
        std::swap(black, white);
    record.variant = m_plan.variant;
    record.isRuleAssumed = false;
    record.setPlayerName(Stone::Black, m_plan.entrants[black].name);
    record.setPlayerName(Stone::White, m_plan.entrants[white].name);
    record.tree.setValue(NodeId::Root, "RO", QString::number(number + 1));
    record.tree.setValue(NodeId::Root, "DT", QDate::currentDate().toString(Qt::ISODate));
    record.tree.setValue(NodeId::Root, matchProperty,
                         QString("%1 %2 %3 %4").arg(m_signature).arg(pairing).arg(game).arg(m_builds));

    const auto finish = [this, &lane, number](const GameRecord& finished) {
        if (m_plan.isInterrupted && m_plan.isInterrupted())
            return;
        count(number, finished);
        emit gameEnded(finished);
        feed(lane);
    };
    if (m_plan.venue)
        return m_plan.venue(record, black, finish);
    engage(lane, black, white);
    lane.game = std::make_unique<MatchGame>(record, *lane.players[black], *lane.players[white],
                                            m_plan.entrants[black].timing, m_plan.entrants[white].timing);
    connect(lane.game.get(), &MatchGame::ended, this, finish);
    lane.game->begin(m_plan.drawAfter);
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
    const auto [pairing, game] = fixtureAt(number);
    const SideResult result =
        resultFor(game % 2 == 0 ? Stone::Black : Stone::White, record.result().result());
    m_played.insert(number);
    m_pairings[pairing].score.add(game, result);
    // An even step between pairings keeps each pair of games a pair.
    const int place = 2 * m_plan.games * static_cast<int>(pairing) + game;
    m_totals[m_pairings[pairing].first].add(place, result);
    m_totals[m_pairings[pairing].second].add(place, opposite(result));
}

} // namespace wuzi
