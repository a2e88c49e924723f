#pragma once

#include "app/cli/tool.h"
#include "core/record/record_file.h"
#include "core/support/replacement.h"

#include <QElapsedTimer>

namespace wuzi {

/// The games that a review has read and, with --out, the file that gets them.
class ReviewedFile {
public:
    explicit ReviewedFile(const Tool& tool);

    /// True if `path` is the file itself, which then needs all its games back.
    bool takeSource(const QString& path, const ReadResult& read);
    qsizetype add(const GameRecord& game);
    GameRecord& game(qsizetype index) { return m_games[index]; }

    /// Before any work is done.
    bool mayWrite();
    /// So that a kill loses little of a long run.
    bool writeIfDue();
    bool write();
    bool isDisplaced() const { return m_path != m_tool.value("out"); }

private:
    QByteArray fingerprint() const;
    bool fail(const QString& cause) const;

    const Tool& m_tool;
    QString m_path;
    Replacement m_replacement;
    /// What the file held when it was last checked or written, to notice another program's changes.
    QByteArray m_fingerprint;
    Games m_games;
    QElapsedTimer m_sinceWrite;
};

} // namespace wuzi
