#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"

#include <QHash>

#include <stop_token>

namespace wuzi {

/// An engine, or an imported file, whose findings the database holds.
struct Source {
    /// Proofs are everyone's, and lie under this in place of a source's id.
    static constexpr qint64 proofs = 0;
    static constexpr qint64 own = 1;

    /// What a source is called in answers and by the user. Wuzi's own has an empty name.
    static QString titleOf(const QString& name);

    qint64 id = own;
    QString name{};
    bool isImported = false;
    /// Of the file or the program, if that is known.
    QString path{};
    QString version{};
    /// Rises with each newer version of an engine, and with each import of a file. A finding bears the one
    /// that it came with.
    int edition = 0;
    /// What an engine calls itself.
    QString ownName{};
};
using SourcesById = QHash<qint64, Source>;

SourcesById readSources(const Database& database);
/// The name under which an engine's findings lie. An older version is a source of its own, and so is another
/// engine with the same file name.
QString sourceNameOf(const SourcesById& sources, const QString& name, const EngineIdentity& identity);
/// Whether that engine is newer than the source `name`, whose searches then no longer count.
bool supersedesSource(const SourcesById& sources, const QString& name, const EngineIdentity& identity);

// These three are for use inside a transaction.

/// The source that an engine's findings go to now. A newer version supersedes what is there.
Source enrolEngine(const Database& database, const QString& name, const EngineIdentity& identity);
/// The source of that file, in its next edition. Version 1 of the database knew a file only by its name, so
/// such a source is taken for this file if `isOfThisFile`.
Source enrolFile(const Database& database, const QString& path,
                 const std::function<bool(const Source&)>& isOfThisFile);

/// What version 1 of the database has under a file's name, and the file does not have, may be from another of
/// that name. It becomes a source of its own.
void partOldFindings(const Database& database, const Source& file);

struct ListedSource {
    Source source{};
    /// Wuzi's include the proofs.
    qint64 findings = 0;
    qint64 proofs = 0;
};

/// Wuzi first, unless it holds nothing, and then all others. It reads every finding.
QList<ListedSource> listSources(const Database& database);
/// By its title, its path, or the name that only it calls itself.
std::optional<Source> sourceCalled(const Database& database, const QString& title);
/// Proofs stay. After a stop, so does everything, and the result is false.
bool removeSource(const Database& database, const Source& source, const std::stop_token& stop = {});

} // namespace wuzi
