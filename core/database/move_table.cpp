#include "core/database/move_table.h"

#include "core/database/rapfi_file.h"

#include <set>

namespace wuzi {
namespace {

enum class Standing : std::uint8_t { Lost, Unknown, ByAnother, ByLead };

/// The higher comes first.
auto placeOf(const MoveRow& row, const QString& lead)
{
    const std::optional<Finding> own = row.by(lead);
    const std::optional<Finding> value = own ? own : row.leading();
    Standing standing = value ? Standing::ByAnother : Standing::Unknown;
    if (value && value->result == SideResult::Loss)
        standing = Standing::Lost;
    else if (own && own->isAssured())
        standing = Standing::ByLead;
    const Finding faint = row.findings.empty() ? Finding{.chance = 0} : row.findings.front();
    return std::tuple(standing, value.value_or(Finding()).merit(), row.games.games, row.isInRecord,
                      faint.merit());
}

QStringList sourcesOf(const std::vector<MoveRow>& rows, QStringList preferred)
{
    std::set<QString> others;
    for (const MoveRow& row : rows) {
        for (const Finding& finding : row.findings) {
            if (!finding.isProof() && !preferred.contains(finding.engine))
                others.insert(finding.engine);
        }
    }
    return preferred << QStringList(others.begin(), others.end());
}

} // namespace

std::optional<Finding> MoveRow::leading() const
{
    const auto found = std::ranges::find(findings, false, &Finding::isSuperseded);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

void MoveTable::add(Discovery discovery)
{
    const auto isChoice = [](const Finding& move) { return !move.isSettled() && move.depth == 0; };
    std::ranges::copy_if(discovery.moves, std::back_inserter(m_choices), isChoice);
    std::erase_if(discovery.moves, isChoice);
    m_survey.add(discovery);
}

void MoveTable::add(Move move, const Tally& games)
{
    rowOf(move, m_rows).games += games;
}

void MoveTable::addFromRecord(Move move, const QString& label, qsizetype branchSize)
{
    const bool isFirst = std::ranges::none_of(m_rows, &MoveRow::isInRecord);
    MoveRow& row = rowOf(move, m_rows);
    row.isMainMove |= isFirst;
    row.branchSize += branchSize;
    if (row.isInRecord && (label.isEmpty() || !row.label.isEmpty()))
        return;
    row.move = move;
    row.label = label;
    row.isInRecord = true;
}

void MoveTable::addLabel(Point point, const QString& label)
{
    if (MoveRow& row = rowOf(point, m_rows); row.label.isEmpty())
        row.label = label;
}

MoveTable::View MoveTable::view() const
{
    View view{.rows = m_rows, .ofPosition = m_survey.own().findings()};
    for (const Move move : m_survey.knownMoves())
        rowOf(move, view.rows);
    for (MoveRow& row : view.rows) {
        if (!position().check(row.move))
            row.findings = m_survey.findingsOn(row.move);
    }
    for (const Finding& choice : m_choices) {
        MoveRow& row = rowOf(choice.line.front(), view.rows);
        if (std::ranges::find(row.findings, choice.engine, &Finding::engine) == row.findings.end())
            row.findings.emplace_back(choice).line = m_survey.mirrors().beginningWith(row.move, choice.line);
    }
    addImportedLabels(view.rows);
    std::erase_if(view.rows, [](const MoveRow& row) {
        return row.findings.empty() && row.games.games == 0 && !row.isInRecord && row.importedLabel.isEmpty();
    });

    view.sources = sourcesOf(view.rows, m_preferred);
    const auto hasAssuredFinding = [&](const QString& source) {
        return !std::ranges::all_of(view.movesBy(source), &Finding::isProof);
    };
    const auto lead = std::ranges::find_if(std::as_const(view.sources), hasAssuredFinding);
    view.lead = lead == view.sources.cend() ? view.sources.value(0) : *lead;
    for (MoveRow& row : view.rows)
        std::ranges::stable_sort(row.findings, {}, [&](const Finding& each) {
            return each.isProof() ? -1 : view.sources.indexOf(each.engine);
        });
    std::vector<std::pair<decltype(placeOf({}, {})), MoveRow>> placed;
    placed.reserve(view.rows.size());
    for (MoveRow& row : view.rows) {
        const auto place = placeOf(row, view.lead);
        placed.emplace_back(place, std::move(row));
    }
    std::ranges::stable_sort(placed, std::greater(), [](const auto& each) { return each.first; });
    std::ranges::transform(placed, view.rows.begin(), [](auto& each) { return std::move(each.second); });
    return view;
}

std::vector<Finding> MoveTable::View::movesBy(const QString& source) const
{
    std::vector<Finding> moves;
    for (const MoveRow& row : rows) {
        if (const std::optional<Finding> finding = row.by(source); finding && finding->isAssured())
            moves.push_back(*finding);
    }
    std::ranges::stable_sort(moves, std::greater(), &Finding::merit);
    return moves;
}

std::vector<ImportedNotes> MoveTable::notes() const
{
    std::vector<ImportedNotes> all;
    for (const auto& [source, opinion] : m_survey.own().bySource) {
        if (opinion.record.size() <= RapfiValue::headBytes)
            continue;
        RapfiValue value = RapfiValue::read(opinion.record);
        value.turnLabels(RapfiFile::turnFromKey(Placement::of(position())), position().board().size());
        all.push_back({source, value.comment, value.pointLabels});
    }
    return all;
}

void MoveTable::addImportedLabels(std::vector<MoveRow>& rows) const
{
    const auto add = [&](Move move, const QString& text) {
        if (text.isEmpty() || position().check(move))
            return;
        QString& label = rowOf(move, rows).importedLabel;
        if (!label.split(u' ').contains(text) && label != text)
            label = (label + u' ' + text).trimmed();
    };
    for (const ImportedNotes& each : notes()) {
        for (const auto& [point, text] : each.labels)
            add(point, text);
    }
    for (const Survey::Sequel& sequel : m_survey.sequels()) {
        for (const auto& [source, opinion] : sequel.opinions.bySource)
            add(sequel.move, RapfiValue::read(opinion.record.left(RapfiValue::headBytes)).mark());
    }
}

MoveRow& MoveTable::rowOf(Move move, std::vector<MoveRow>& rows) const
{
    const Mirrors& mirrors = m_survey.mirrors();
    const std::vector<Move> images = mirrors.imagesOf(move);
    const auto row = std::ranges::find_first_of(rows, images, {}, &MoveRow::move);
    return row != rows.end() ? *row : rows.emplace_back(MoveRow{mirrors.representative(move)});
}

void keepRecordInView(std::vector<MoveRow>& rows, int visible)
{
    if (std::ssize(rows) <= visible || visible < 2)
        return;
    auto roomForOthers =
        visible - 1 - std::count_if(rows.begin() + 1, rows.end(), std::mem_fn(&MoveRow::isInRecord));
    std::vector<MoveRow> inView{rows.front()};
    std::vector<MoveRow> below;
    for (MoveRow& row : std::span(rows).subspan(1)) {
        const bool isInView = row.isInRecord || roomForOthers > 0;
        roomForOthers -= row.isInRecord ? 0 : 1;
        (isInView ? inView : below).push_back(std::move(row));
    }
    std::ranges::move(below, std::ranges::move(inView, rows.begin()).out);
    const auto lastInView = rows.begin() + visible - 1;
    if (const auto main = std::ranges::find(lastInView, rows.end(), true, &MoveRow::isMainMove);
        main != rows.end())
        std::rotate(lastInView, main, main + 1);
}

} // namespace wuzi
