#pragma once

#include "core/database/database_service.h"
#include "core/library/game_library.h"
#include "core/people/people.h"

namespace wuzi {

/// What one running copy has of the user's: the settings, the people, the games and the database. `main`
/// makes it, and everything else borrows from it.
class Workspace {
public:
    /// A person's setting, with the id of the lesson that they last worked on.
    static constexpr const char* lessonKey = "study/lessonId";
    /// The setting that holds "analyse", "learn" or "puzzles" if the window was closed there.
    static constexpr const char* placeKey = "window/place";

    /// Brings what earlier versions stored in `dataFolder` up to date. With `isOnlyRead`, that is left for
    /// later.
    Workspace(QSettings& settings, const QDir& dataFolder, bool isOnlyRead = false);

    /// Where this user's data lives.
    static QDir defaultDataFolder();

    QSettings& settings() const { return m_settings; }
    const QDir& dataFolder() const { return m_dataFolder; }
    People& people() { return m_people; }
    GameLibrary& library() { return m_library; }
    DatabaseService& database() { return m_database; }
    /// What the user should hear about the earlier versions' files; usually empty.
    const QStringList& notices() const { return m_notices; }

private:
    QSettings& m_settings;
    QDir m_dataFolder;
    People m_people{m_settings};
    GameLibrary m_library{m_dataFolder};
    DatabaseService m_database;
    QStringList m_notices;
};

} // namespace wuzi
