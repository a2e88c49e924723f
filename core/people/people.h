#pragma once

#include "core/game/game_plan.h"
#include "core/people/sparring.h"

#include <QObject>
#include <QSet>

class QSettings;

namespace wuzi {

/// Whose game a record is, as ids of people. The last two are by the colours at its end, and may be empty.
struct Participants {
    QString owner{};
    QString black{};
    QString white{};

    static Participants of(const GameRecord& game);

    /// A game whose owner is not among `everyone` is the first person's.
    QString ownerAmong(const QStringList& everyone) const;
    bool include(const QString& id, const QStringList& everyone) const
    {
        return ownerAmong(everyone) == id || black == id || white == id;
    }

    bool operator==(const Participants&) const = default;
};

/// Those who use this copy, kept in the settings. There is always a first person, who needs no name. The
/// settings and files of a version without people are that person's, where they lie.
class People : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxNameLength = 40;
    static constexpr qsizetype mostPeople = 100;
    static constexpr const char* firstId = "1";

    explicit People(QSettings& settings) : m_settings(settings) {}

    QStringList ids() const;
    QString currentId() const;
    QString nameOf(const QString& id) const;
    /// Empty if nobody has that name, in any case.
    QString idNamed(const QString& name) const;

    void select(const QString& id);
    /// Gives the id of the person of that name, who is added if need be. Empty past the limit.
    QString enrol(const QString& name);
    void rename(const QString& id, const QString& name);
    /// Not the first. Their games pass to the first person.
    void remove(const QString& id);

    /// Where the current person's value of a setting is, and their file of that name.
    QString ownKey(const QString& key) const { return keyOf(currentId(), key); }
    QString ownFile(const QString& name) const;

    QSet<int> beatenLevels() const;
    void addBeatenLevel(const Participants& game, int level);

    /// The current person's. It begins just above the highest level that they have beaten.
    Sparring sparring() const;
    /// Lets it follow the result of a finished game against it.
    void followResult(const GameRecord& game);

    /// What marks a new game as the current person's, and as that of any others whom it names.
    Property markFor(const GameRecord& game) const;

signals:
    /// Another person is current, or a name has changed.
    void changed();
    void switched();

private:
    QSet<int> levelsBeatenBy(const QString& id) const;
    Sparring sparringOf(const QString& id) const;
    static QString keyOf(const QString& id, const QString& key);

    QSettings& m_settings;
};

} // namespace wuzi
