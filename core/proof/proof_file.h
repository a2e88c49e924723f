#pragma once

#include "core/proof/proof.h"
#include "core/support/progress.h"

#include <QCoreApplication>
#include <QFile>

namespace wuzi {

/// A .wzproof file: a claim, and then either a finished proof or the work on one so far. docs/formats.md has
/// the layout.
class ProofFile {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProofFile)

public:
    static constexpr qint64 mostBytes = qint64{2} << 30;
    static constexpr std::uint32_t mostPositions = 30'000'000;

    struct Reading {
        /// Its graph is whole only if it is finished.
        Proof proof{};
        bool isFinished = false;
        /// Where work can be added to an unfinished one. A kill may have left half a block beyond that.
        qint64 soundBytes = 0;
        QString error{};

        /// Empty if it is a finished proof.
        QString whyUnusable() const;
    };
    /// Is given each block of the work on an unfinished proof, and returns whether that is well formed.
    using WorkTaker = std::function<bool(std::string_view)>;

    static bool hasExtension(const QString& path) { return path.endsWith(u".wzproof", Qt::CaseInsensitive); }
    /// Only the first block.
    static Reading readClaim(const QString& path);
    static Reading read(const QString& path, const Progress& progress = {}, const WorkTaker& takeWork = {});

    // These return the cause of a failure, or an empty string. The first two replace the file as a whole.

    static QString writeClaim(const QString& path, const ProofClaim& claim);
    static QString write(const QString& path, const Proof& proof);
    static QString appendWork(QFile& file, std::string_view work);

private:
    class Reader;
};

} // namespace wuzi
