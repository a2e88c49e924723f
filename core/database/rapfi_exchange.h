#pragma once

#include "core/database/import.h"
#include "core/support/replacement.h"

namespace wuzi {

/// Makes a .db a source, in place of what it brought before. A file with any fault is refused whole.
void importRapfiFile(Database& database, const QString& path, const Progress& progress, ImportResult& result,
                     const QByteArray& encoding = {});

struct ExportResult {
    qint64 findings = 0;
    /// Positions that the format cannot hold.
    qint64 skipped = 0;
    /// Why nothing was written; empty if all was.
    QString error{};

    QString summary() const;
};

/// Replaces the file as a whole or not at all, and only if refusalToReplace() allows it. With a
/// `sourceTitle`, it gets only the findings and notes of that one.
ExportResult exportRapfiFile(Database& database, const QString& path, const Replacement& replacement,
                             const Progress& progress, const QString& sourceTitle = {});

} // namespace wuzi
