#include "core/preparation/finding_wording.h"

#include "core/database/sources.h"
#include "core/record/move_text.h"
#include "core/rules/opening.h"
#include "core/study/forced_wins.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {
namespace {

/// A fifth move is playable if it leaves Black at least this chance.
constexpr int playablePercent = 40;

/// Only a result is ever 0 or 100.
int percentOfEstimate(double chance)
{
    return std::clamp(qRound(100 * chance), 1, 99);
}

/// The winner's moves; empty if they are not known.
QString lengthOfWin(const Finding& finding)
{
    return finding.plies ? QString::number(winnersMoves(*finding.plies)) : QString();
}

QString signOf(Finding::Bound bound)
{
    if (bound == Finding::Bound::Exact)
        return {};
    return bound == Finding::Bound::AtLeast ? "≥" : "≤";
}

QString doubtAbout(const Finding& finding)
{
    return finding.isClaim ? "?" : "";
}

} // namespace

bool FindingWording::isPlayable(const Finding& fifthMove)
{
    // By the percentage that is shown, so that anyone can count them again.
    return qRound(100 * fifthMove.chance) >= playablePercent;
}

QString FindingWording::value(const Finding& finding)
{
    const QString length = lengthOfWin(finding);
    switch (finding.result) {
    case SideResult::Win:
        return (length.isEmpty() ? tr("Wins") : tr("Wins within %1").arg(length)) + doubtAbout(finding);
    case SideResult::Loss:
        return (length.isEmpty() ? tr("Loses") : tr("Loses within %1").arg(length)) + doubtAbout(finding);
    case SideResult::Draw: return Wording::result({Ending::Recorded}) + doubtAbout(finding);
    case SideResult::Unknown: break;
    }
    return hasValue(finding) ? label(finding) : "★";
}

QString FindingWording::source(const QString& name)
{
    return name.isEmpty() ? tr("Wuzi") : printable(Source::titleOf(name));
}

QString FindingWording::mark(const Finding& finding)
{
    switch (finding.result) {
    case SideResult::Win:
        return tr("W%1", "a win in so many moves").arg(lengthOfWin(finding)) + doubtAbout(finding);
    case SideResult::Loss:
        return tr("L%1", "a loss in so many moves").arg(lengthOfWin(finding)) + doubtAbout(finding);
    case SideResult::Draw: return u'=' + doubtAbout(finding);
    case SideResult::Unknown: break;
    }
    return hasValue(finding) ? signOf(finding.bound) + QString::number(percentOfEstimate(finding.chance))
                             : "★";
}

QString FindingWording::label(const Finding& finding)
{
    switch (finding.result) {
    case SideResult::Win: return u'W' + lengthOfWin(finding) + doubtAbout(finding);
    case SideResult::Loss: return u'L' + lengthOfWin(finding) + doubtAbout(finding);
    case SideResult::Draw: return u'D' + doubtAbout(finding);
    case SideResult::Unknown: break;
    }
    return signOf(finding.bound) + QString::number(percentOfEstimate(finding.chance)) + u'%';
}

QString FindingWording::verdict(const Finding& finding, Stone mover)
{
    if (!hasValue(finding))
        return tr("%1’s choice").arg(source(finding.engine));
    if (finding.bound != Finding::Bound::Exact)
        return Wording::colour(mover) + u' ' + label(finding);
    if (!finding.isSettled()) {
        const int black = percentOfEstimate(mover == Stone::Black ? finding.chance : 1 - finding.chance);
        return tr("Black %1% · White %2%").arg(black).arg(100 - black);
    }
    const bool isWin = finding.result == SideResult::Win;
    QString result = Wording::result({Ending::Recorded, isWin ? mover : opponent(mover)});
    if (finding.result == SideResult::Draw)
        result = Wording::result({Ending::Recorded});
    else if (finding.plies)
        result =
            StudyWording::proven(isWin ? Score::winIn(*finding.plies) : Score::lossIn(*finding.plies), mover);
    return finding.isClaim ? tr("%1 says: %2").arg(source(finding.engine), result) : result;
}

QString FindingWording::outcomes(const Finding& finding, double drawChance, Stone mover)
{
    const int draws = qRound(100 * drawChance);
    const double blackShare = mover == Stone::Black ? finding.chance : 1 - finding.chance;
    const int black = std::clamp(qRound(100 * (blackShare - drawChance / 2)), 0, 100 - draws);
    return tr("Black %1% · draw %2% · White %3%").arg(black).arg(draws).arg(100 - draws - black);
}

QString FindingWording::draws(double drawChance)
{
    return tr("%1% draws, counted as half").arg(qRound(100 * drawChance));
}

QString FindingWording::games(const Tally& tally)
{
    if (tally.withResult() == 0)
        return tr("Games: %L1").arg(tally.games);
    const qint64 unknown = tally.games - tally.withResult();
    const QString text = unknown > 0
                             ? tr("Games: %L1 (Black won %L2, drawn %L3, White won %L4, not known %L5)")
                             : tr("Games: %L1 (Black won %L2, drawn %L3, White won %L4)");
    const QString known = text.arg(tally.games).arg(tally.blackWins).arg(tally.draws).arg(tally.whiteWins);
    return unknown > 0 ? known.arg(unknown) : known;
}

QString FindingWording::score(const Tally& tally, Stone colour)
{
    const bool isBlack = colour == Stone::Black;
    const QString known = tr("won %L1, drew %L2, lost %L3")
                              .arg(isBlack ? tally.blackWins : tally.whiteWins)
                              .arg(tally.draws)
                              .arg(isBlack ? tally.whiteWins : tally.blackWins);
    const qint64 unknown = tally.games - tally.withResult();
    return unknown > 0 ? tr("%1, not known %L2").arg(known).arg(unknown) : known;
}

QString FindingWording::row(const MoveRow& row, Stone mover)
{
    QStringList findings;
    for (const Finding& finding : row.findings) {
        if (finding.isSuperseded && row.findings.front().isProof())
            continue;
        QString text = finding.isSuperseded ? tr("superseded: %1", "an estimate").arg(verdict(finding, mover))
                                            : verdict(finding, mover);
        if (!finding.isSettled() && finding.depth > 0)
            text += " · " + tr("depth %1").arg(finding.depth);
        if (!finding.engine.isEmpty() && hasValue(finding) && (!finding.isClaim || finding.isSuperseded))
            text += " · " + source(finding.engine);
        findings << text;
    }
    QStringList parts;
    if (!findings.isEmpty())
        parts << findings.join("; ");
    if (row.games.games > 0)
        parts << games(row.games);
    if (!row.label.isEmpty())
        parts << tr("labelled “%1”").arg(printable(row.label));
    if (!row.importedLabel.isEmpty())
        parts << tr("imported label “%1”").arg(printable(row.importedLabel));
    if (row.branchSize > 0)
        parts << tr("moves in its branch: %L1").arg(row.branchSize);
    return (toQString(row.move).leftJustified(4) + u' ' + parts.join(" · ")).trimmed();
}

QString FindingWording::fifthMoves(const Position& position, std::vector<Finding> moves)
{
    std::erase_if(moves, [](const Finding& move) { return !hasValue(move); });
    std::vector<Move> counted;
    QStringList repeats;
    std::erase_if(moves, [&](const Finding& finding) {
        const Move move = finding.line.front();
        const std::vector<Point> twins = symmetricTwins(position.board(), move.point());
        const auto twin = std::ranges::find_first_of(
            counted, twins, [](Move one, Point other) { return one == Move(other); });
        const bool isRepeated = twin != counted.end();
        if (isRepeated)
            repeats << toQString(move) + " = " + toQString(*twin);
        else
            counted.push_back(move);
        return isRepeated;
    });
    const QString count = tr("Fifth moves with a value: %2. Playable, at %3% or more for Black: %1.")
                              .arg(std::ranges::count_if(moves, isPlayable))
                              .arg(moves.size())
                              .arg(playablePercent);
    return repeats.isEmpty()
               ? count
               : StudyWording::sentences(count, tr("The same offer: %1.").arg(repeats.join(", ")));
}

QString FindingWording::levelLine(const LevelLine& line, Stone mover)
{
    return StudyWording::line(line.moves) + "   " + verdict({.chance = line.chance, .depth = 1}, mover);
}

QString FindingWording::branchSummary(const BranchResult& result)
{
    // Growth searches positions that are not yet in the record.
    const bool hasGrown = result.searches > (result.isComplete() ? result.positions : result.searched);
    QString done = tr("Positions analysed: %L1.").arg(hasGrown ? result.searches : result.positions);
    if (!result.isComplete())
        done = hasGrown ? StudyWording::sentences(done, tr("It was stopped. Start it again to go on."))
                        : tr("Stopped after %L1 of %L2 positions. Start it again to go on.")
                              .arg(result.searched + result.known)
                              .arg(result.positions);
    if (!result.grown.empty())
        done = StudyWording::sentences(done, tr("Moves that the engine adds: %L1.").arg(result.grown.size()));
    if (result.disputes.empty())
        return done;
    return StudyWording::sentences(
        done, tr("Labels that the engine disagrees with: %L1.").arg(result.disputes.size()));
}

QString FindingWording::dispute(const LabelDispute& dispute, const GameRecord& record)
{
    return tr("%1 is labelled “%2”, but: %3")
        .arg(toQString(dispute.moves(record)), printable(dispute.label),
             verdict(dispute.finding, dispute.isUnplayed ? record.positionAt(dispute.node).toMove()
                                                         : record.tree.mover(dispute.node)));
}

} // namespace wuzi
