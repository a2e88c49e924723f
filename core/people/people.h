#pragma once

#include "core/game/game_info.h"
#include "core/game/reach.h"
#include "core/people/sparring.h"
#include "core/people/stars.h"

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

    /// Takes up what other windows have done to the list, and emits changed() if there was anything.
    void reread();

    QStringList ids() const;
    /// False once another window has removed the current person, or joined them to someone else.
    bool isCurrentListed() const { return listedIds().contains(m_current); }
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

    /// Makes the two one person, with the name of `other`, and the games and the stars of both.
    void join(const QString& one, const QString& other);
    /// Those who have been joined to the current person.
    QStringList joinedIds() const;

    /// Where the current person's value of a setting is.
    QString ownKey(const QString& key) const { return keyOf(m_current, key); }
    static QString keyOf(const QString& id, const QString& key);
    /// What that person's file of that name is called.
    static QString fileOf(const QString& id, const QString& name);

    /// The level that the current person played last.
    int lastLevel() const;
    void rememberLevel(int level);
    /// The game that the current person last set up or, until they have, the first person's.
    GamePlan lastPlan() const;
    void rememberPlan(const GamePlan& plan);
    QSet<int> beatenLevels() const { return levelsBeatenBy(m_current); }
    Stars starsAgainst(int level) const;
    /// Returns those that are new to the game's owner.
    Stars addStars(const Participants& game, int level, Stars won);
    /// What the current person has set, or else what they have shown.
    Reach reach() const { return chosenReach().value_or(shownReach()); }
    std::optional<Reach> chosenReach() const;
    void chooseReach(std::optional<Reach> reach);
    /// In games, lessons or puzzles.
    Reach shownReach() const;
    void notePractisedReach(Reach reach);
    /// The current person's partner, who begins just above the highest level that they have beaten.
    Sparring sparring() const { return sparringOf(m_current); }
    /// Gives the owner of a finished game its stars, and lets their partner follow.
    Credit credit(const GameRecord& game);

    /// Those whom a new game belongs to: the current person, and any others whom it names.
    Participants participantsIn(const GamePlan& plan) const;
    /// A game whose owner is not on the list is the first person's.
    QString ownerOf(const Participants& game) const;
    /// The colour that the current person held; Stone::None if neither.
    Stone ownColourIn(GameInfo game) const;
    /// Whether the current person owns the game, or has played in it.
    bool isOwn(const GameInfo& game) const;

signals:
    /// Another person is current, or the list has changed.
    void changed();
    void switched();
    void joined();

private:
    QStringList listedIds() const;
    /// The ids and the names, to tell whether they have changed.
    QStringList roster() const;
    /// Changes one of the lists as it stands on disk, where another window may have added to it.
    /// False if it was so already.
    bool changeList(const QString& key, const QString& entry, bool isListed);
    /// `id`, or the person whom that one has been joined to.
    QString successorOf(const QString& id) const;
    /// The levels in one of the lists of stars, with those of anyone who has been joined to the person.
    QSet<int> levelsIn(const QString& id, const QString& key) const;
    QSet<int> levelsBeatenBy(const QString& id) const;
    Sparring sparringOf(const QString& id) const;

    QSettings& m_settings;
    QString m_current = firstId;
    /// The roster at the last changed().
    QStringList m_announced;
};

} // namespace wuzi
