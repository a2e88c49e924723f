#pragma once

#include "core/game/game_info.h"
#include "core/people/sparring.h"

#include <QObject>
#include <QSet>

class QSettings;

namespace wuzi {

/// Those who use this copy, kept in the settings. There is always a first person, who needs no name. The
/// settings and files of a version without people are that person's, where they lie.
class People : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxNameLength = 40;
    static constexpr qsizetype mostPeople = 100;
    static constexpr const char* firstId = "1";

    /// The current person is the one who was chosen last. Another window's choice does not change that.
    explicit People(QSettings& settings);

    QStringList ids() const;
    const QString& currentId() const { return m_current; }
    QString nameOf(const QString& id) const;
    /// Empty if nobody has that name, in any case.
    QString idNamed(const QString& name) const;

    void select(const QString& id);
    /// Gives the id of the person of that name, who is added if need be. Empty past the limit.
    QString enrol(const QString& name);
    void rename(const QString& id, const QString& name);
    /// Takes anyone but the first person off the list. Their progress is kept for bringBack(), and until then
    /// their games count as the first person's.
    void remove(const QString& id);
    QStringList removedIds() const;
    /// False if the list is full, or someone else has their name by now.
    bool bringBack(const QString& id);

    /// Where the current person's value of a setting is.
    QString ownKey(const QString& key) const { return keyOf(m_current, key); }
    /// What the current person's file of that name is called.
    QString ownFile(const QString& name) const;

    /// The level that the current person played last.
    int lastLevel() const;
    void rememberLevel(int level);
    QSet<int> beatenLevels() const { return levelsBeatenBy(m_current); }
    void addBeatenLevel(const Participants& game, int level);
    /// The current person's partner, who begins just above the highest level that they have beaten.
    Sparring sparring() const { return sparringOf(m_current); }
    /// Gives the owner of a finished game the level that they have beaten, and lets their partner follow.
    void credit(const GameRecord& game);

    /// Those whom a new game belongs to: the current person, and any others whom it names.
    Participants participantsIn(const GamePlan& plan) const;
    /// A game whose owner is not on the list is the first person's.
    QString ownerOf(const Participants& game) const;
    /// The colour that the current person held; Stone::None if neither.
    Stone ownColourIn(const GameInfo& game) const
    {
        return game.colourOf(m_current, ownerOf(game.people) == m_current);
    }

signals:
    /// Another person is current, or the list has changed.
    void changed();
    void switched();

private:
    /// Changes one of the lists as it stands on disk, where another window may have added to it.
    void changeList(const QString& key, const QString& entry, bool isListed);
    QSet<int> levelsBeatenBy(const QString& id) const;
    Sparring sparringOf(const QString& id) const;
    static QString keyOf(const QString& id, const QString& key);

    QSettings& m_settings;
    QString m_current = firstId;
};

} // namespace wuzi
