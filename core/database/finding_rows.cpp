#include "core/database/finding_rows.h"

#include "core/database/move_code.h"
#include "core/database/packing.h"

namespace wuzi {
namespace {

constexpr int numbersBeforeStones = 3;

QByteArray storedStones(const Placement& place, const PositionId& id)
{
    QByteArray stones;
    appendNumber<std::uint16_t>(stones, traitsOf(place.rule).gomocupNumber);
    appendNumber<std::uint16_t>(stones, place.board.size());
    appendNumber<std::uint16_t>(stones, place.toMove == Stone::White ? 1 : 0);
    for (const Point point : place.board.points()) {
        if (const Stone stone = place.board.at(point); stone != Stone::None)
            appendNumber<std::uint16_t>(stones,
                                        2 * codeOf(id.toStored(point)) + (stone == Stone::White ? 1 : 0));
    }
    return stones;
}

std::optional<Finding> findingIn(const Statement& row, int flags)
{
    using enum FindingRow::Column;
    const QVariant chance = row.value(ChanceOf);
    if (chance.isNull())
        return std::nullopt;
    Finding finding{.result = static_cast<SideResult>(row.integer(ResultOf) & 3),
                    .chance = chance.toDouble(),
                    .depth = static_cast<int>(row.integer(DepthOf)),
                    .isSearched = (flags & FindingRow::IsSearched) != 0,
                    .isSuperseded = (flags & FindingRow::IsSuperseded) != 0};
    if ((flags & (FindingRow::IsAtLeast | FindingRow::IsAtMost)) != 0)
        finding.bound =
            (flags & FindingRow::IsAtLeast) != 0 ? Finding::Bound::AtLeast : Finding::Bound::AtMost;
    if (finding.isSettled() && !row.value(PliesOf).isNull())
        finding.plies = static_cast<int>(row.integer(PliesOf));
    const QByteArray line = row.bytes(LineOf);
    for (qsizetype index = 0; index < line.size() / 2; ++index)
        finding.line.push_back(moveCoded(numberAt<std::uint16_t>(line, index)));
    return finding;
}

} // namespace

QVariantList FindingRow::values(const Placement& place) const
{
    const PositionId id(place.rule, place.board, place.toMove);
    const Finding known = finding.value_or(Finding());
    QByteArray line;
    for (const Move move : known.line)
        appendNumber(line, codeOf(id.toStored(move)));
    const int allFlags = flags | (known.isSearched ? IsSearched : 0) |
                         (known.isSuperseded ? IsSuperseded : 0) |
                         (known.bound == Finding::Bound::AtLeast ? IsAtLeast : 0) |
                         (known.bound == Finding::Bound::AtMost ? IsAtMost : 0);
    return {id.value(),
            source,
            isBackedUp,
            edition,
            allFlags,
            static_cast<int>(known.result),
            known.plies ? QVariant(*known.plies) : QVariant(),
            finding ? QVariant(known.chance) : QVariant(),
            known.depth,
            line,
            record,
            storedStones(place, id)};
}

void addRow(Opinions& opinions, const Statement& rows, const SourcesById& sources)
{
    using enum FindingRow::Column;
    const auto flags = static_cast<int>(rows.integer(FlagsOf));
    std::optional<Finding> finding = findingIn(rows, flags);
    const qint64 id = rows.integer(SourceOf);
    if (id == Source::proofs)
        opinions.proof = finding;
    const auto source = sources.constFind(id);
    if (source == sources.constEnd())
        return;
    if (finding) {
        finding->engine = source->name;
        finding->isClaim = finding->isSettled();
    }
    Opinion& opinion = opinions.bySource[source->name];
    opinion.isImported = source->isImported;
    if (rows.integer(IsBackedUpOf) != 0) {
        opinion.backedUp = std::move(finding);
        return;
    }
    opinion.stated = std::move(finding);
    opinion.isRefuted = (flags & FindingRow::IsRefuted) != 0;
    if (source->isImported)
        opinion.record = rows.bytes(RecordOf);
    else
        opinion.isOld = rows.integer(EditionOf) < source->edition;
}

std::optional<Placement> placementOf(qint64 id, const QByteArray& stones)
{
    if (stones.size() < 2 * numbersBeforeStones)
        return std::nullopt;
    const auto number = [&](qsizetype index) { return numberAt<std::uint16_t>(stones, index); };
    const auto colourOf = [](int code) { return code % 2 == 1 ? Stone::White : Stone::Black; };
    const std::optional<Rule> rule = ruleNumbered(number(0));
    if (!rule || number(1) < minBoardSize || number(1) > maxBoardSize)
        return std::nullopt;
    Placement place{*rule, Board(number(1)), colourOf(number(2))};
    for (qsizetype index = numbersBeforeStones; index < stones.size() / 2; ++index)
        place.board.set(moveCoded(number(index) / 2).point(), colourOf(number(index)));
    return PositionId(place.rule, place.board, place.toMove).value() == id ? std::optional(place)
                                                                           : std::nullopt;
}

bool forEachRangeOfPositions(const std::function<bool(qint64 first, qint64 last, int percentDone)>& visit)
{
    // Ids are spread evenly over all their range.
    constexpr qint64 steps = 128;
    constexpr qint64 width = qint64{1} << 57;
    for (qint64 step = 0; step < steps; ++step) {
        const qint64 first = (step - steps / 2) * width;
        if (!visit(first, first + (width - 1), static_cast<int>(100 * (step + 1) / steps)))
            return false;
    }
    return true;
}

} // namespace wuzi
