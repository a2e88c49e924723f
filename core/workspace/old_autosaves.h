#pragma once

#include "core/workspace/workspace.h"

namespace wuzi {

/// Versions 0.1 and 0.2 kept the game in play, and a stand-in for the open record, as SGF autosaves. This
/// turns each into a game of the library or a tab, once.
class OldAutosaves {
    Q_DECLARE_TR_FUNCTIONS(wuzi::OldAutosaves)

public:
    explicit OldAutosaves(Workspace& workspace) : m_workspace(workspace) {}

    /// Returns what the user should hear. An autosave stays until what it held is safely stored.
    QStringList migrate();

private:
    void migrateFile(const QString& path, bool isOfPlay);
    /// These two return the cause of a failure, or an empty string.
    QString migrateGame(GameRecord game, NodeId node, const QDateTime& lastPlayed);
    QString migrateRecord(const GameRecord& record, NodeId node);

    Workspace& m_workspace;
    QStringList m_notices;
};

} // namespace wuzi
