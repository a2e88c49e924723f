#pragma once

#include "core/database/game_search.h"
#include "core/database/survey.h"

namespace wuzi {

/// All that is known of one next move, and of its mirror images.
struct MoveRow {
    /// The proof, or else the current finding of `source`.
    std::optional<Finding> by(const QString& source) const { return findingBy(source, findings); }

    Move move;
    /// As Survey::findingsOn() has them, but in the order of the table's sources.
    std::vector<Finding> findings{};
    Tally games{};
    /// What the open record calls it.
    QString label{};
    /// What imported databases call it.
    QString importedLabel{};
    bool isInRecord = false;
    /// The first that the record has here.
    bool isMainMove = false;
    /// The moves that the open record has from this one on; 0 until they are counted.
    qsizetype branchSize = 0;

    /// The proof, or else the first current finding.
    std::optional<Finding> leading() const;
};

/// What an imported database says of a position in words.
struct ImportedNotes {
    QString source{};
    QString comment{};
    std::vector<std::pair<Point, QString>> labels{};
};

/// The one table of a position. Whatever is said or drawn of its moves is taken from here.
class MoveTable {
public:
    explicit MoveTable(const Position& position = Position()) : m_survey(position) {}
    explicit MoveTable(Survey survey) : m_survey(std::move(survey)) {}

    const Position& position() const { return m_survey.position(); }

    /// A search that may not be stored yet. A move of depth 0 is an engine's choice, without a value.
    void add(Discovery discovery);
    void add(Move move, const Tally& games);
    /// The row then goes by this image of the move.
    void addFromRecord(Move move, const QString& label, qsizetype branchSize = 0);
    /// What the record calls a point where it has no move. That alone makes no row.
    void addLabel(Point point, const QString& label);
    /// These come first among the sources, whether they have findings or not.
    void prefer(const QStringList& sources) { m_preferred = sources; }

    /// The rows, and what is needed to read them.
    struct View {
        /// The assured findings of `source`, proofs included, the best first.
        std::vector<Finding> movesBy(const QString& source) const;

        /// Proven wins, the lead's findings from the best down, other sources', moves by their games, and
        /// losses.
        std::vector<MoveRow> rows{};
        /// The preferred ones, and then those with a finding on any move: Wuzi, and the others by name.
        QStringList sources{};
        /// The first of them that has an assured finding. The rows go by its values, since two sources'
        /// cannot be compared.
        QString lead{};
        /// As Opinions::findings() has them.
        std::vector<Finding> ofPosition{};
    };
    View view() const;
    std::vector<MoveRow> rows() const { return view().rows; }
    std::vector<ImportedNotes> notes() const;

private:
    MoveRow& rowOf(Move move, std::vector<MoveRow>& rows) const;
    void addImportedLabels(std::vector<MoveRow>& rows) const;

    Survey m_survey;
    std::vector<Finding> m_choices;
    QStringList m_preferred;
    /// Without their findings.
    std::vector<MoveRow> m_rows;
};

/// Moves the record's rows up among the first `visible`, as far as that leaves the first row in its place.
/// The main move always gets there.
void keepRecordInView(std::vector<MoveRow>& rows, int visible);

} // namespace wuzi
