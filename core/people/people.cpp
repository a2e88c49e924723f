#include "core/people/people.h"

#include "core/game/game_info.h"
#include "core/record/move_text.h"

#include <QSettings>
#include <QUuid>

namespace wuzi {
namespace {

constexpr const char* removedPeopleKey = "people/removed";
constexpr const char* lastLevelKey = "computer/level";
constexpr const char* otherPeopleKey = "people/others";
constexpr const char* currentPersonKey = "people/current";
constexpr const char* beatenLevelsKey = "computer/beaten";
constexpr const char* unaidedLevelsKey = "computer/beatenUnaided";
constexpr const char* whiteLevelsKey = "computer/beatenAsWhite";
constexpr const char* chosenReachKey = "study/reach";
constexpr const char* practisedReachKey = "study/practisedReach";
constexpr const char* joinedPeopleKey = "people/joined";
constexpr const char* sparringKey = "computer/sparring";

constexpr std::array starKeys{std::pair{&Stars::win, beatenLevelsKey},
                              std::pair{&Stars::unaided, unaidedLevelsKey},
                              std::pair{&Stars::asWhite, whiteLevelsKey}};

Reach reachIn(const QVariant& setting)
{
    return static_cast<Reach>(std::clamp(setting.toInt(), 0, static_cast<int>(Reach::Club)));
}

QString successorKey(const QString& id)
{
    return "people/" + id + "/joinedTo";
}

QString personNameKey(const QString& id)
{
    return "people/" + id + "/name";
}

} // namespace

People::People(QSettings& settings) : m_settings(settings)
{
    if (const QString stored = settings.value(currentPersonKey).toString(); ids().contains(stored))
        m_current = stored;
    m_announced = roster();
    connect(this, &People::changed, this, [this] { m_announced = roster(); });
}

void People::reread()
{
    m_settings.sync();
    if (roster() != m_announced)
        emit changed();
}

QStringList People::roster() const
{
    QStringList entries = listedIds();
    for (const QString& id : ids())
        entries << nameOf(id);
    return entries;
}

QStringList People::listedIds() const
{
    return QStringList{firstId} + m_settings.value(otherPeopleKey).toStringList();
}

QStringList People::ids() const
{
    QStringList all = listedIds();
    // Someone who is removed in another window stays in this one for as long as they are playing.
    if (!all.contains(m_current))
        all << m_current;
    return all;
}

QString People::nameOf(const QString& id) const
{
    return printable(m_settings.value(personNameKey(id)).toString());
}

QString People::idNamed(const QString& name) const
{
    for (const QString& id : ids()) {
        if (!name.simplified().isEmpty() &&
            nameOf(id).compare(printable(name.simplified()), Qt::CaseInsensitive) == 0)
            return id;
    }
    return {};
}

void People::select(const QString& id)
{
    if (id == currentId())
        return;
    m_current = id;
    m_settings.setValue(currentPersonKey, id);
    emit switched();
    emit changed();
}

QString People::enrol(const QString& name)
{
    if (!name.simplified().isEmpty())
        m_settings.sync();
    if (QString known = idNamed(name.simplified().left(maxNameLength));
        !known.isEmpty() || name.simplified().isEmpty() || ids().size() >= mostPeople)
        return known;
    QString id = QUuid::createUuid().toString(QUuid::Id128).left(8);
    m_settings.setValue(personNameKey(id), name.simplified().left(maxNameLength));
    changeList(otherPeopleKey, id, true);
    emit changed();
    return id;
}

void People::rename(const QString& id, const QString& name)
{
    m_settings.setValue(personNameKey(id), name.simplified().left(maxNameLength));
    emit changed();
}

void People::remove(const QString& id)
{
    if (id == firstId)
        return;
    if (id == currentId())
        select(firstId);
    changeList(removedPeopleKey, id, true);
    changeList(otherPeopleKey, id, false);
    emit changed();
}

QStringList People::removedIds() const
{
    return m_settings.value(removedPeopleKey).toStringList();
}

bool People::bringBack(const QString& id)
{
    if (const QString holder = idNamed(nameOf(id));
        (!holder.isEmpty() && holder != id) || listedIds().size() >= mostPeople)
        return false;
    changeList(otherPeopleKey, id, true);
    changeList(removedPeopleKey, id, false);
    emit changed();
    return true;
}

void People::join(const QString& one, const QString& other)
{
    // The first person's files lie where every version looks for them.
    const QString kept = other == firstId ? other : one;
    const QString gone = other == firstId ? one : other;
    m_settings.setValue(personNameKey(kept), m_settings.value(personNameKey(other)));
    for (const QString& id :
         m_settings.value(keyOf(gone, joinedPeopleKey)).toStringList() + QStringList{gone}) {
        m_settings.setValue(successorKey(id), kept);
        changeList(keyOf(kept, joinedPeopleKey), id, true);
    }
    changeList(otherPeopleKey, gone, false);
    if (m_current == gone)
        select(kept);
    emit joined();
    emit changed();
}

QStringList People::joinedIds() const
{
    return m_settings.value(ownKey(joinedPeopleKey)).toStringList();
}

QString People::successorOf(const QString& id) const
{
    // A list of games asks this thousands of times, and reading the settings is slow.
    return id.isEmpty() || id == firstId || id == m_current
               ? id
               : m_settings.value(successorKey(id), id).toString();
}

bool People::changeList(const QString& key, const QString& entry, bool isListed)
{
    m_settings.sync();
    QStringList list = m_settings.value(key).toStringList();
    if (list.contains(entry) == isListed)
        return false;
    if (isListed)
        list << entry;
    else
        list.removeAll(entry);
    m_settings.setValue(key, list);
    m_settings.sync();
    return true;
}

int People::lastLevel() const
{
    constexpr int firstLevel = 2;
    return std::clamp(m_settings.value(ownKey(lastLevelKey), firstLevel).toInt(), PlayerChoice::minLevel,
                      PlayerChoice::maxLevel);
}

void People::rememberLevel(int level)
{
    m_settings.setValue(ownKey(lastLevelKey), level);
}

GamePlan People::lastPlan() const
{
    const QString own = ownKey(newGameGroup);
    return GamePlan::remembered(m_settings, m_settings.contains(own + "/rule") ? own : QString(newGameGroup));
}

void People::rememberPlan(const GamePlan& plan)
{
    plan.remember(m_settings, ownKey(newGameGroup));
}

QString People::keyOf(const QString& id, const QString& key)
{
    return id == firstId ? key : "people/" + id + u'/' + key;
}

QString People::fileOf(const QString& id, const QString& name)
{
    return id == firstId ? name : QString(name).replace(u'.', u'-' + id + u'.');
}

QSet<int> People::levelsIn(const QString& id, const QString& key) const
{
    QSet<int> levels;
    for (const QString& each :
         m_settings.value(keyOf(id, joinedPeopleKey)).toStringList() + QStringList{id}) {
        for (const QString& level : m_settings.value(keyOf(each, key)).toStringList())
            levels << level.toInt();
    }
    return levels;
}

QSet<int> People::levelsBeatenBy(const QString& id) const
{
    return levelsIn(id, beatenLevelsKey);
}

Stars People::starsAgainst(int level) const
{
    Stars stars;
    for (const auto& [star, key] : starKeys)
        stars.*star = levelsIn(m_current, key).contains(level);
    return stars;
}

Stars People::addStars(const Participants& game, int level, Stars won)
{
    for (const auto& [star, key] : starKeys)
        won.*star = won.*star && !levelsIn(ownerOf(game), key).contains(level) &&
                    changeList(keyOf(ownerOf(game), key), QString::number(level), true);
    return won;
}

std::optional<Reach> People::chosenReach() const
{
    const QVariant chosen = m_settings.value(ownKey(chosenReachKey));
    return chosen.isValid() ? std::optional(reachIn(chosen)) : std::nullopt;
}

void People::chooseReach(std::optional<Reach> reach)
{
    if (reach)
        m_settings.setValue(ownKey(chosenReachKey), static_cast<int>(*reach));
    else
        m_settings.remove(ownKey(chosenReachKey));
}

Reach People::shownReach() const
{
    // These opponents see short wins, and long ones.
    constexpr int improversLevel = 4;
    constexpr int clubLevel = 6;
    const QSet<int> beaten = beatenLevels();
    const int highest = beaten.isEmpty() ? 0 : std::ranges::max(beaten);
    if (highest >= clubLevel)
        return Reach::Club;
    return std::max(highest >= improversLevel ? Reach::Improver : Reach::Beginner,
                    reachIn(m_settings.value(ownKey(practisedReachKey))));
}

void People::notePractisedReach(Reach reach)
{
    if (reach > reachIn(m_settings.value(ownKey(practisedReachKey))))
        m_settings.setValue(ownKey(practisedReachKey), static_cast<int>(reach));
}

Sparring People::sparringOf(const QString& id) const
{
    const QSet<int> beaten = levelsBeatenBy(id);
    return Sparring::remembered(m_settings, keyOf(id, sparringKey),
                                1 + (beaten.isEmpty() ? 1 : std::ranges::max(beaten)));
}

Credit People::credit(const GameRecord& game)
{
    const GameInfo info = GameInfo::of(game);
    const Stone own = info.loneHuman();
    const Stone winner = game.result().winner;
    if (own == Stone::None || winner == Stone::None)
        return {};
    const QString id = ownerOf(info.people);
    Credit credit;
    // A game that is taken back and ended again was against an earlier strength, and so counts once.
    if (const Sparring present = sparringOf(id); present.player() == info.setup().player(opponent(own))) {
        const Sparring next = present.after(winner == own);
        next.remember(m_settings, keyOf(id, sparringKey));
        if (next.strength != present.strength)
            credit.partner = next.player();
    }
    if (const std::optional<int> level = levelBeatenIn(game))
        credit.newStars = addStars(info.people, *level, {true, !info.hadHelp, own == Stone::White});
    return credit;
}

QString People::ownerOf(const Participants& game) const
{
    const QString owner = successorOf(game.owner);
    if (owner.isEmpty() || owner == firstId)
        return firstId;
    return owner == m_current || ids().contains(owner) ? owner : firstId;
}

Stone People::ownColourIn(GameInfo game) const
{
    game.people.black = successorOf(game.people.black);
    game.people.white = successorOf(game.people.white);
    return game.colourOf(m_current, ownerOf(game.people) == m_current);
}

bool People::isOwn(const GameInfo& game) const
{
    return ownerOf(game.people) == m_current || ownColourIn(game) != Stone::None;
}

Participants People::participantsIn(const GamePlan& plan) const
{
    const QString black =
        plan.setup.black.isHuman() && !plan.setup.hasRemote() ? idNamed(plan.blackName) : QString();
    const QString white =
        plan.setup.white.isHuman() && !plan.setup.hasRemote() ? idNamed(plan.whiteName) : QString();
    // A game of two others is not the business of whoever started it. But someone who has given no name may
    // well be one of the two.
    const bool isOthers = !black.isEmpty() && !white.isEmpty() && !nameOf(m_current).isEmpty();
    return {isOthers ? black : m_current, black, white};
}

} // namespace wuzi
