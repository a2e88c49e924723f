#include "core/database/rapfi_value.h"

#include "core/database/packing.h"

#include <cmath>

namespace wuzi {
namespace {

enum RapfiBound { NoBound, UpperBound, LowerBound, ExactBound };

constexpr int rapfiMate = 30'000;
/// It stands for a five whose length is not known.
constexpr int longestMate = 500;
constexpr int highestEstimate = 6000;
constexpr double rapfiScale = 200;

constexpr QStringView labelsOpening = u"@BTXT@";
constexpr int coordinateBase = 36;

/// The label speaks for the side that has just moved, unlike the score.
SideResult resultLabelled(char label)
{
    switch (label) {
    case 'w':
    case 'W': return SideResult::Loss;
    case 'l':
    case 'L': return SideResult::Win;
    case 'd':
    case 'D': return SideResult::Draw;
    default: return SideResult::Unknown;
    }
}

} // namespace

RapfiValue RapfiValue::read(const QByteArray& bytes)
{
    const QByteArray head = bytes.left(headBytes).leftJustified(headBytes, '\0');
    RapfiValue value{head[0], qFromLittleEndian<qint16>(head.constData() + 1),
                     qFromLittleEndian<qint16>(head.constData() + 3),
                     QString::fromUtf8(bytes.mid(headBytes))};
    if (!value.comment.startsWith(labelsOpening))
        return value;
    const QString text = value.comment.mid(labelsOpening.size());
    value.comment = text.section(u'\b', 1);
    for (const QStringList lines = text.section(u'\b', 0, 0).split(u'\n'); const QString& line : lines) {
        bool hasColumn = false;
        bool hasRow = false;
        const Point point{line.mid(0, 1).toInt(&hasColumn, coordinateBase),
                          line.mid(1, 1).toInt(&hasRow, coordinateBase)};
        if (hasColumn && hasRow && line.size() > 2)
            value.pointLabels.emplace_back(point, line.mid(2));
    }
    return value;
}

RapfiValue RapfiValue::of(const Finding& finding)
{
    RapfiValue value;
    int bound = ExactBound;
    if (finding.result == SideResult::Draw) {
        value.label = 'd';
    } else if (finding.isSettled()) {
        const bool isWin = finding.result == SideResult::Win;
        value.label = isWin ? 'l' : 'w';
        if (finding.plies)
            value.score = static_cast<std::int16_t>((isWin ? 1 : -1) *
                                                    (rapfiMate - std::min(*finding.plies, longestMate)));
        else
            bound = NoBound;
    } else {
        if (finding.bound != Finding::Bound::Exact)
            bound = finding.bound == Finding::Bound::AtLeast ? LowerBound : UpperBound;
        const double points = rapfiScale * std::log(finding.chance / (1 - finding.chance));
        value.score =
            static_cast<std::int16_t>(qRound(std::clamp<double>(points, -highestEstimate, highestEstimate)));
    }
    value.depthAndBound = static_cast<std::int16_t>(finding.depth << 2 | bound);
    return value;
}

QByteArray RapfiValue::bytes() const
{
    QByteArray head(1, label);
    appendNumber(head, score);
    appendNumber(head, depthAndBound);
    if (pointLabels.empty())
        return head + comment.toUtf8();
    QStringList lines;
    for (const auto& [point, text] : pointLabels)
        lines << (QString::number(point.column, coordinateBase) + QString::number(point.row, coordinateBase))
                         .toUpper() +
                     text;
    return head +
           (labelsOpening.toString() + lines.join(u'\n') + (comment.isEmpty() ? QString() : u'\b' + comment))
               .toUtf8();
}

std::optional<Finding> RapfiValue::finding() const
{
    using enum SideResult;
    const int bound = depthAndBound & 3;
    const int plies = rapfiMate - std::abs(score);
    const bool isMate = plies >= 0 && plies <= longestMate;
    const SideResult scored = score > 0 ? Win : Loss;
    SideResult result = resultLabelled(label);
    if (result == Unknown && isMate &&
        (bound == ExactBound || bound == (score > 0 ? LowerBound : UpperBound)))
        result = scored;

    Finding found;
    if (result != Unknown) {
        const bool hasLength = isMate && plies < longestMate && result == scored;
        found = Finding::settled(result, hasLength ? std::optional(plies) : std::nullopt);
        found.isClaim = true;
    } else if (plies > longestMate && (bound != NoBound || score != 0)) {
        found.chance = std::clamp(1 / (1 + std::exp(-score / rapfiScale)), 0.001, 0.999);
        if (bound == LowerBound || bound == UpperBound)
            found.bound = bound == LowerBound ? Finding::Bound::AtLeast : Finding::Bound::AtMost;
    } else {
        return std::nullopt;
    }
    found.depth = std::max(0, depthAndBound >> 2);
    return found;
}

QString RapfiValue::mark() const
{
    const bool isSign = label > ' ' && label <= '~' && resultLabelled(label) == SideResult::Unknown;
    return isSign ? QString(QLatin1Char(label)) : QString();
}

RapfiValue RapfiValue::withoutFinding() const
{
    RapfiValue notes;
    notes.addNotes(*this);
    return notes;
}

void RapfiValue::addNotes(const RapfiValue& other)
{
    if (mark().isEmpty() && resultLabelled(label) == SideResult::Unknown && !other.mark().isEmpty())
        label = other.label;
    // A file that was exported, written on and imported again repeats the comments that it was given.
    if (other.comment.contains(comment))
        comment = other.comment;
    else if (!comment.contains(other.comment))
        comment += u'\n' + other.comment;
    for (const auto& each : other.pointLabels) {
        const auto same = std::ranges::find(pointLabels, each.first, &std::pair<Point, QString>::first);
        if (same == pointLabels.end())
            pointLabels.push_back(each);
        else if (!same->second.contains(each.second))
            same->second += each.second;
    }
}

void RapfiValue::turnLabels(Symmetry symmetry, int boardSize)
{
    std::erase_if(pointLabels,
                  [&](const auto& each) { return std::max(each.first.column, each.first.row) >= boardSize; });
    for (auto& [point, text] : pointLabels)
        point = transformed(point, symmetry, boardSize);
}

} // namespace wuzi
