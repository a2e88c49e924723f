#pragma once

#include "core/database/opinions.h"
#include "core/database/position_id.h"
#include "core/database/sources.h"
#include "core/database/sql.h"

namespace wuzi {

// How opinions lie in the table of findings. For this folder's own use.

/// A proof, what a source has stated, or what has been backed up for it.
struct FindingRow {
    /// The database stores these numbers.
    enum Flag : std::uint8_t {
        IsSearched = 1,
        IsSuperseded = 2,
        IsRefuted = 4,
        IsAtLeast = 8,
        IsAtMost = 16,
        /// An imported record that has neither a value nor a note. Rapfi needs it to show a label on its
        /// move.
        IsBlank = 32
    };
    enum Column : std::uint8_t {
        IdOf,
        SourceOf,
        IsBackedUpOf,
        EditionOf,
        FlagsOf,
        ResultOf,
        PliesOf,
        ChanceOf,
        DepthOf,
        LineOf,
        RecordOf,
        StonesOf
    };

    static constexpr const char* replace =
        "INSERT OR REPLACE INTO findings VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    /// What `replace` takes.
    QVariantList values(const Placement& place) const;

    qint64 source = Source::proofs;
    bool isBackedUp = false;
    int edition = 0;
    std::optional<Finding> finding{};
    /// Those that `finding` does not give.
    int flags = 0;
    QByteArray record{};
};

/// Adds the row at which `rows` stands, with its line in the stored orientation. One of a source that has
/// been removed adds nothing.
void addRow(Opinions& opinions, const Statement& rows, const SourcesById& sources);
/// In the stored orientation. Empty unless `stones` are those of the position with that id.
std::optional<Placement> placementOf(qint64 id, const QByteArray& stones);

/// Divides long work on the table into steps. False once `visit` has returned that.
bool forEachRangeOfPositions(const std::function<bool(qint64 first, qint64 last, int percentDone)>& visit);

} // namespace wuzi
