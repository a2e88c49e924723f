#include "core/people/people.h"

#include "core/record/move_text.h"

#include <QSettings>
#include <QUuid>

namespace wuzi {
namespace {

/// The owner, and the people who began as Black and as White.
constexpr const char* participantsProperty = "WZWHO";
constexpr const char* otherPeopleKey = "people/others";
constexpr const char* currentPersonKey = "people/current";
constexpr const char* beatenLevelsKey = "computer/beaten";
constexpr const char* sparringKey = "computer/sparring";

QString personNameKey(const QString& id)
{
    return "people/" + id + "/name";
}

} // namespace

Participants Participants::of(const GameRecord& game)
{
    const QStringList ids = game.tree.values(NodeId::Root, participantsProperty);
    const bool isSwapped = GameSetup::isSwapped(game);
    return {ids.value(0), ids.value(isSwapped ? 2 : 1), ids.value(isSwapped ? 1 : 2)};
}

QString Participants::ownerAmong(const QStringList& everyone) const
{
    return everyone.contains(owner) ? owner : People::firstId;
}

QStringList People::ids() const
{
    return QStringList{firstId} + m_settings.value(otherPeopleKey).toStringList();
}

QString People::currentId() const
{
    const QString stored = m_settings.value(currentPersonKey).toString();
    return ids().contains(stored) ? stored : firstId;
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
    m_settings.setValue(currentPersonKey, id);
    emit switched();
    emit changed();
}

QString People::enrol(const QString& name)
{
    if (QString known = idNamed(name);
        !known.isEmpty() || name.simplified().isEmpty() || ids().size() >= mostPeople)
        return known;
    QString id = QUuid::createUuid().toString(QUuid::Id128).left(8);
    m_settings.setValue(otherPeopleKey, ids().mid(1) << id);
    rename(id, name);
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
    QStringList others = ids().mid(1);
    others.removeAll(id);
    m_settings.setValue(otherPeopleKey, others);
    m_settings.remove("people/" + id);
    emit changed();
}

QString People::keyOf(const QString& id, const QString& key)
{
    return id == firstId ? key : "people/" + id + u'/' + key;
}

QString People::ownFile(const QString& name) const
{
    return currentId() == firstId ? name : QString(name).replace(u'.', u'-' + currentId() + u'.');
}

QSet<int> People::beatenLevels() const
{
    return levelsBeatenBy(currentId());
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
    const QString key = keyOf(game.ownerAmong(ids()), beatenLevelsKey);
    QStringList levels = m_settings.value(key).toStringList();
    if (level > 0 && !levels.contains(QString::number(level)))
        m_settings.setValue(key, levels << QString::number(level));
}

Sparring People::sparring() const
{
    return sparringOf(currentId());
}

Sparring People::sparringOf(const QString& id) const
{
    const QSet<int> beaten = levelsBeatenBy(id);
    return Sparring::remembered(m_settings, keyOf(id, sparringKey),
                                1 + (beaten.isEmpty() ? 1 : std::ranges::max(beaten)));
}

void People::followResult(const GameRecord& game)
{
    const GamePlan plan{GameSetup::of(game)};
    const Stone own = plan.loneHuman();
    const Stone winner = game.result().winner;
    if (own == Stone::None || winner == Stone::None)
        return;
    const QString id = Participants::of(game).ownerAmong(ids());
    // A game that is taken back and ended again was against an earlier strength, and so counts once.
    if (const Sparring present = sparringOf(id); present.player() == plan.setup.player(opponent(own)))
        present.after(winner == own).remember(m_settings, keyOf(id, sparringKey));
}

Property People::markFor(const GameRecord& game) const
{
    const GamePlan plan = GamePlan::of(game);
    const QString black = idNamed(plan.blackName);
    const QString white = idNamed(plan.whiteName);
    // A game of two others is not the business of whoever started it. But someone who has given no name may
    // well be one of the two.
    const bool isOthers = !black.isEmpty() && !white.isEmpty() && !nameOf(currentId()).isEmpty();
    return {participantsProperty, {isOthers ? black : currentId(), black, white}};
}

} // namespace wuzi
