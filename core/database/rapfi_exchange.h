#pragma once

#include "core/database/import.h"
#include "core/support/replacement.h"

namespace wuzi {

/// Adds the findings of a .db, under the file's name. A file with any fault is refused whole.
void importRapfiFile(Database& database, const QString& path, const Progress& progress, ImportResult& result);

struct ExportResult {
    qint64 findings = 0;
    /// Those of a rule that the format lacks.
    qint64 skipped = 0;
    /// Why nothing was written; empty if all was.
    QString error{};

    QString summary() const;
};

/// Replaces the file as a whole or not at all, and only if refusalToReplace() allows it.
ExportResult exportRapfiFile(Database& database, const QString& path, const Replacement& replacement,
                             const Progress& progress);

} // namespace wuzi
