#include "core/repertoire/drill.h"

#include "core/database/position_id.h"
#include "core/game/opening_replay.h"
#include "core/record/record_symmetry.h"
#include "core/rules/mirrors.h"
#include "core/study/stored_review.h"
#include "core/text/renju_opening.h"

namespace wuzi {
namespace {

constexpr double dueUrgency = 2;

bool hasPoint(const OpeningAct& act)
{
    return act.kind == OpeningAct::Kind::Place || act.kind == OpeningAct::Kind::Offer;
}

} // namespace

DueCount DueCount::of(const Repertoire& repertoire, const Diary& diary, QDate today)
{
    DueCount count;
    for (const Repertoire::Spot& spot : repertoire.spots()) {
        if (!spot.isMine)
            continue;
        ++count.all;
        if (const auto schedule = diary.repertoire.constFind(spot.key); schedule == diary.repertoire.cend())
            ++count.fresh;
        else if (schedule->isDueOn(today))
            ++count.due;
    }
    return count;
}

Drill::Drill(std::shared_ptr<const Repertoire> repertoire, std::shared_ptr<Learner> learner, QDate today,
             quint32 seed)
    : m_repertoire(std::move(repertoire)), m_learner(std::move(learner)), m_today(today), m_random(seed)
{
}

bool Drill::beginLine()
{
    const std::vector<Repertoire::Spot>& spots = m_repertoire->spots();
    m_urgencies.assign(spots.size(), -1);
    m_spot = Repertoire::none;
    for (const int start : m_repertoire->starts()) {
        if (urgencyFrom(start) > urgencyFrom(m_spot))
            m_spot = start;
    }
    // One that only a step in another record leads to.
    for (int index = 0; index < std::ssize(spots) && m_spot == Repertoire::none; ++index)
        m_spot = urgencyOf(spots[index]) > 0 ? index : Repertoire::none;
    if (!spot())
        return false;
    const Repertoire::Source source = spot()->source;
    m_line = m_repertoire->game(source).lineTo(source.node);
    transformRecord(m_line, allSymmetries.at(m_random.bounded(static_cast<int>(allSymmetries.size()))));
    m_position = m_line.positionAt(m_line.tree.endOfLine(NodeId::Root));
    m_colour = spot()->colour;
    m_notes = {};
    m_isRecorded = false;
    arriveAt(source);
    while (urgencyOf(*spot()) == 0 || (urgencyOf(*spot()) < dueUrgency && urgencyFrom(m_spot) >= dueUrgency))
        takeAll(*mostUrgentWay());
    return true;
}

const Repertoire::Spot* Drill::spot() const
{
    return m_spot == Repertoire::none ? nullptr : &m_repertoire->spots()[m_spot];
}

std::optional<OpeningStep> Drill::step() const
{
    const Repertoire::Source& source = spot()->ways.front().source;
    for (const OpeningReplay replay = OpeningReplay::to(m_repertoire->game(source), source.node);
         const TakenStep& taken : replay.steps()) {
        if (taken.stones == m_position.board().stoneCount() && taken.before.isAt(spot()->step))
            return taken.before.step();
    }
    return std::nullopt;
}

bool Drill::isPlayFree() const
{
    return OpeningReplay::to(m_repertoire->game(m_source), m_source.node).opening().isOver();
}

void Drill::takeTheirTurn()
{
    if (const Repertoire::Way* way = mostUrgentWay())
        takeAll(*way);
    else
        m_spot = Repertoire::none;
}

Drill::Reply Drill::answer(const OpeningAct& act)
{
    const bool isOffered = std::ranges::count(m_notes.offers, act.point) > 0;
    if (hasPoint(act) &&
        (!m_position.board().isVacant(act.point) || (spot()->step == OpeningStep::Kind::Pick && !isOffered)))
        return Reply::Illegal;
    const PositionId id(m_position);
    const qint64 reached = hasPoint(act) ? id.after(act.point).value() : 0;
    const auto leadsThere = [&](Point offer) { return id.after(offer).value() == reached; };
    if (act.kind == OpeningAct::Kind::Offer && std::ranges::any_of(m_notes.offers, leadsThere))
        return Reply::Illegal;
    const auto own = std::ranges::find_if(spot()->ways, [&](const Repertoire::Way& way) {
        return hasPoint(act) ? way.act.kind == act.kind && way.reached == reached && fitsOffers(way)
                             : way.act == act;
    });
    const Repertoire::Way* way = own != spot()->ways.end() ? &*own : nullptr;
    if (!way && act.kind == OpeningAct::Kind::Place)
        way = m_repertoire->wayInto(reached, m_colour);
    if (!way) {
        record(false);
        return Reply::Wrong;
    }
    if (act.kind == OpeningAct::Kind::Offer && std::ssize(m_notes.offers) + 1 < spot()->offerCount()) {
        m_notes.add(act);
        return Reply::Right;
    }
    record(true);
    take(*way, act);
    return Reply::Right;
}

std::vector<OpeningAct> Drill::reveal()
{
    record(false);
    const PositionId id(m_position);
    const quint64 set = std::ranges::find_if(spot()->ways, [this](const Repertoire::Way& way) {
                            return fitsOffers(way);
                        })->offerSet;
    std::vector<OpeningAct> acts;
    for (const Repertoire::Way& way : spot()->ways) {
        const auto isTaken = [&](Point offer) { return id.after(offer).value() == way.reached; };
        if (way.act.kind != OpeningAct::Kind::Offer ||
            (way.offerSet == set && std::ranges::none_of(m_notes.offers, isTaken)))
            acts.push_back(asPlayed(way));
    }
    return acts;
}

bool Drill::fitsOffers(const Repertoire::Way& way) const
{
    const PositionId id(m_position);
    return way.act.kind != OpeningAct::Kind::Offer || std::ranges::all_of(m_notes.offers, [&](Point made) {
               return std::ranges::any_of(spot()->ways, [&](const Repertoire::Way& other) {
                   return other.offerSet == way.offerSet && other.reached == id.after(made).value();
               });
           });
}

double Drill::urgencyOf(const Repertoire::Spot& spot) const
{
    if (!spot.isMine)
        return 0;
    const QHash<quint64, Schedule>& schedules = m_learner->diary().repertoire;
    if (const auto schedule = schedules.constFind(spot.key); schedule != schedules.cend())
        return schedule->isDueOn(m_today) ? dueUrgency : 0;
    return m_freshLeft > 0 ? 1 : 0;
}

double Drill::urgencyFrom(int index)
{
    if (index == Repertoire::none)
        return 0;
    if (m_urgencies[index] >= 0)
        return m_urgencies[index];
    const Repertoire::Spot& here = m_repertoire->spots()[index];
    double most = m_urgencies[index] = urgencyOf(here);
    const std::vector<double> shares = Repertoire::likelihoods(here);
    for (std::size_t way = 0; way < shares.size(); ++way) {
        const double later = urgencyFrom(here.ways[way].next);
        most = std::max(most, later >= dueUrgency ? later : later * shares[way]);
    }
    return m_urgencies[index] = most;
}

const Repertoire::Way* Drill::mostUrgentWay()
{
    const std::vector<double> shares = Repertoire::likelihoods(*spot());
    const Repertoire::Way* chosen = nullptr;
    double most = 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const double later = urgencyFrom(spot()->ways[index].next);
        if (const double urgency = later >= dueUrgency ? later + shares[index] : later * shares[index];
            urgency > most) {
            most = urgency;
            chosen = &spot()->ways[index];
        }
    }
    return chosen;
}

/// Any of its mirror images, so that every orientation comes up. Only one can be kept, if it was offered.
OpeningAct Drill::asPlayed(const Repertoire::Way& way)
{
    if (!hasPoint(way.act))
        return way.act;
    const std::vector<Move> images =
        Mirrors(m_position.board()).imagesOf(PositionId(m_position).fromStored(way.act.point));
    const auto offered = std::ranges::find_first_of(images, m_notes.offers, {}, &Move::point);
    return {
        way.act.kind,
        (offered != images.end() ? *offered : images.at(m_random.bounded(static_cast<int>(images.size()))))
            .point()};
}

void Drill::takeAll(const Repertoire::Way& way)
{
    if (way.act.kind == OpeningAct::Kind::Offer) {
        for (const Repertoire::Way& offer : spot()->ways) {
            if (offer.offerSet == way.offerSet)
                m_notes.add(asPlayed(offer));
        }
    }
    take(way, asPlayed(way));
}

void Drill::take(const Repertoire::Way& way, const OpeningAct& act)
{
    if (act.kind == OpeningAct::Kind::Place) {
        m_line.tree.addChild(m_line.tree.endOfLine(NodeId::Root), m_position.toMove(), act.point);
        m_position.play(act.point);
        m_notes = {};
    } else {
        m_notes.add(act);
    }
    if (act.kind == OpeningAct::Kind::Swap)
        m_colour = opponent(m_colour);
    m_spot = way.next;
    m_isRecorded = false;
    arriveAt(way.source);
}

void Drill::record(bool isRight)
{
    if (std::exchange(m_isRecorded, true))
        return;
    ++m_asked;
    m_missed += isRight ? 0 : 1;
    m_freshLeft -= m_learner->diary().repertoire.contains(spot()->key) ? 0 : 1;
    m_learner->recordRepertoire(spot()->key, isRight, m_today);
}

void Drill::arriveAt(const Repertoire::Source& source)
{
    m_source = source;
    const std::vector<Symmetry> turns =
        symmetriesOnto(m_repertoire->positionAt(source).board(), m_position.board());
    const auto opening = RenjuOpening::of(m_line.mainLine(), m_line.variant.size);
    m_comment = withPointsTurned(ownComment(m_repertoire->game(source).tree, source.node),
                                 turns.empty() ? Symmetry::Identity : turns.front(), m_position.board(),
                                 opening ? opening->code() : QString());
}

} // namespace wuzi
