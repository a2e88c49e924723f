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
constexpr const char* sparringKey = "computer/sparring";

QString personNameKey(const QString& id)
{
    return "people/" + id + "/name";
}

} // namespace

People::People(QSettings& settings) : m_settings(settings)
{
    if (const QString stored = settings.value(currentPersonKey).toString(); ids().contains(stored))
        m_current = stored;
}

QStringList People::ids() const
{
    QStringList all = QStringList{firstId} + m_settings.value(otherPeopleKey).toStringList();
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
    QStringList removed = m_settings.value(removedPeopleKey).toStringList();
    removed.removeAll(m_current);
    return removed;
}

bool People::bringBack(const QString& id)
{
    if (!idNamed(nameOf(id)).isEmpty() || ids().size() >= mostPeople)
        return false;
    changeList(otherPeopleKey, id, true);
    changeList(removedPeopleKey, id, false);
    emit changed();
    return true;
}

void People::changeList(const QString& key, const QString& entry, bool isListed)
{
    m_settings.sync();
    QStringList list = m_settings.value(key).toStringList();
    if (list.contains(entry) == isListed)
        return;
    if (isListed)
        list << entry;
    else
        list.removeAll(entry);
    m_settings.setValue(key, list);
    m_settings.sync();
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

QString People::keyOf(const QString& id, const QString& key)
{
    return id == firstId ? key : "people/" + id + u'/' + key;
}

QString People::ownFile(const QString& name) const
{
    return currentId() == firstId ? name : QString(name).replace(u'.', u'-' + currentId() + u'.');
}

QSet<int> People::levelsBeatenBy(const QString& id) const
{
    QSet<int> levels;
    for (const QString& level : m_settings.value(keyOf(id, beatenLevelsKey)).toStringList())
        levels << level.toInt();
    return levels;
}

void People::addBeatenLevel(const Participants& game, int level)
{
    if (level > 0)
        changeList(keyOf(ownerOf(game), beatenLevelsKey), QString::number(level), true);
}

Sparring People::sparringOf(const QString& id) const
{
    const QSet<int> beaten = levelsBeatenBy(id);
    return Sparring::remembered(m_settings, keyOf(id, sparringKey),
                                1 + (beaten.isEmpty() ? 1 : std::ranges::max(beaten)));
}

void People::credit(const GameRecord& game)
{
    const GameInfo info = GameInfo::of(game);
    const Stone own = info.loneHuman();
    const Stone winner = game.result().winner;
    if (own == Stone::None || winner == Stone::None)
        return;
    const QString id = ownerOf(info.people);
    // A game that is taken back and ended again was against an earlier strength, and so counts once.
    if (const Sparring present = sparringOf(id); present.player() == info.setup().player(opponent(own)))
        present.after(winner == own).remember(m_settings, keyOf(id, sparringKey));
    addBeatenLevel(info.people, levelBeatenIn(game));
}

QString People::ownerOf(const Participants& game) const
{
    // A list of games asks this thousands of times, and reading the settings is slow.
    if (game.owner.isEmpty() || game.owner == firstId)
        return firstId;
    return game.owner == m_current || ids().contains(game.owner) ? game.owner : firstId;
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
