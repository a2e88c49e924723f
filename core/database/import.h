#pragma once

#include "core/database/database.h"
#include "core/rules/variant.h"
#include "core/support/progress.h"

#include <QHash>

#include <optional>

namespace wuzi {

struct ImportOptions {
    /// For files that state none. Without a rule, each format has its usual one.
    std::optional<Rule> rule{};
    int size = defaultBoardSize;
    /// For the files that are named, and those of a folder whose text is not valid without it.
    QByteArray encoding{};
    /// Earlier choices, which a folder's `encoding` does not change. By real path, as in
    /// ImportResult::filesWithBadText.
    QHash<QString, QByteArray> fileEncodings{};
};

struct ImportResult {
    qint64 games = 0;
    qint64 findings = 0;
    /// Known already, or empty.
    qint64 skipped = 0;
    /// Games that an earlier import of the same files had brought, and that have now gone.
    qint64 removed = 0;
    /// Files that could not be read, or not to their end; and oddities that cost no game. Each names its
    /// file.
    QStringList problems{};
    QStringList notices{};
    QStringList filesWithBadText{};
    /// Those that were read in an encoding of ImportOptions.
    QStringList filesInChosenEncoding{};
    bool isCancelled = false;

    QString summary() const;
};

/// Adds record files and folders of them as one collection, and the findings of any .db among them. The same
/// paths are the same collection, and a file that was imported before replaces what it brought. What has been
/// done stays after a cancel or a failure, and `result` counts it.
void importFiles(Database& database, const QStringList& paths, const ImportOptions& options,
                 const Progress& progress, ImportResult& result);

/// Makes the collection of the user's own games match their folder. Returns whether that changed anything.
bool followOwnGames(Database& database, const QString& folder, const Progress& progress);

} // namespace wuzi
