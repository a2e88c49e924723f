#include "core/database/rapfi_file.h"

#include "core/database/packing.h"
#include "core/support/reserved_file.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace wuzi {
namespace {

constexpr std::array rapfiRules{Rule::Freestyle, Rule::Standard, Rule::Renju};
/// The rule, the width and the height.
constexpr qsizetype keyHeadBytes = 3;
/// The label, the score, and the depth with the bound.
constexpr qsizetype valueHeadBytes = 5;
constexpr char rapfiPass = -1;
constexpr char noLabel = -1;
enum RapfiBound { NoBound, UpperBound, LowerBound, ExactBound };

/// A score is for the side to move: this less the plies to a five, or else points on a logistic curve.
constexpr int rapfiMate = 30'000;
constexpr int longestMate = 500;
constexpr int highestEstimate = 6000;
constexpr double rapfiScale = 200;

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

std::optional<Finding> findingOfValue(QByteArray value)
{
    using enum SideResult;
    value = value.leftJustified(valueHeadBytes, '\0');
    const int score = qFromLittleEndian<qint16>(value.constData() + 1);
    const int depthAndBound = qFromLittleEndian<qint16>(value.constData() + 3);
    const int bound = depthAndBound & 3;
    const int plies = rapfiMate - std::abs(score);
    const bool isMate = plies >= 0 && plies <= longestMate;
    const SideResult scored = score > 0 ? Win : Loss;

    SideResult result = resultLabelled(value[0]);
    if (result == Unknown && isMate &&
        (bound == ExactBound || bound == (score > 0 ? LowerBound : UpperBound)))
        result = scored;
    Finding finding;
    if (result != Unknown) {
        finding = Finding::settled(result, isMate && result == scored ? std::optional(plies) : std::nullopt);
        finding.isClaim = true;
    } else if (plies > longestMate && (bound == ExactBound || (bound == NoBound && score != 0))) {
        finding.chance = std::clamp(1 / (1 + std::exp(-score / rapfiScale)), 0.001, 0.999);
    } else {
        return std::nullopt;
    }
    finding.depth = std::max(0, depthAndBound >> 2);
    return finding;
}

QByteArray valueOfFinding(const Finding& finding)
{
    char label = noLabel;
    int score = 0;
    int bound = ExactBound;
    if (finding.result == SideResult::Draw) {
        label = 'd';
    } else if (finding.isSettled()) {
        const bool isWin = finding.result == SideResult::Win;
        label = isWin ? 'l' : 'w';
        score = finding.plies ? (isWin ? 1 : -1) * (rapfiMate - std::min(*finding.plies, longestMate)) : 0;
        bound = finding.plies ? ExactBound : NoBound;
    } else {
        const double points = rapfiScale * std::log(finding.chance / (1 - finding.chance));
        score = qRound(std::clamp<double>(points, -highestEstimate, highestEstimate));
    }
    QByteArray value(1, label);
    appendNumber<qint16>(value, score);
    appendNumber<qint16>(value, finding.depth << 2 | bound);
    return value;
}

/// Black's stones and then White's, each sorted. Passes fill up whichever side has too few for the turn.
QByteArray stonesAsKey(const PlacedFinding& placed, Symmetry symmetry)
{
    const Board& board = placed.board;
    QByteArray black;
    QByteArray white;
    for (const Point point : board.points()) {
        const Stone stone = board.at(transformed(point, symmetry, board.size()));
        if (stone != Stone::None)
            (stone == Stone::Black ? black : white)
                .append(static_cast<char>(point.column))
                .append(static_cast<char>(point.row));
    }
    const qsizetype blackLead = placed.toMove == Stone::White ? 2 : 0;
    const qsizetype whiteBytes = std::max(white.size(), black.size() - blackLead);
    return black.leftJustified(whiteBytes + blackLead, rapfiPass) +
           white.leftJustified(whiteBytes, rapfiPass);
}

QByteArray withLength(const QByteArray& field)
{
    QByteArray bytes;
    appendNumber<quint16>(bytes, field.size());
    return bytes + field;
}

} // namespace

bool RapfiFile::isOne(const QString& path)
{
    QFile file(path);
    return openToRead(file).isEmpty() && RapfiFile(file).next();
}

RapfiFile::RapfiFile(QIODevice& input) : m_bytes(input)
{
    const QByteArrayView head = m_bytes.take(sizeof(quint32));
    if (head.size() != sizeof(quint32)) {
        m_error = tr("This is not a database of Rapfi or Yixin-Board.");
        return;
    }
    m_count = numberAt<quint32>(head, 0);
    if (m_count > maxRecords)
        m_error =
            tr("This is not a database of Rapfi or Yixin-Board, or it is over the limit of %L1 positions.")
                .arg(maxRecords);
    else if (input.size() > maxBytes)
        m_error = tr("The file is over the limit of %L1 MB, once unpacked.").arg(maxBytes >> 20);
}

bool RapfiFile::next()
{
    if (!m_error.isEmpty())
        return false;
    if (m_read == m_count) {
        // Which also makes LZ4 compare its checksum.
        const bool hasMore = !m_bytes.take(1).isEmpty();
        if (hasMore || m_bytes.isDamaged())
            m_error = tr("The file is damaged: it does not end after its last position.");
        return false;
    }
    ++m_read;
    m_key = takeField();
    m_value = m_key.isEmpty() ? QByteArray() : takeField();
    if (m_error.isEmpty() && !isKeySound())
        m_error = tr("The file is damaged at position %L1 of %L2.").arg(m_read).arg(m_count);
    if (m_bytes.takenCount() > maxBytes)
        m_error = tr("The file is over the limit of %L1 MB, once unpacked.").arg(maxBytes >> 20);
    return m_error.isEmpty();
}

std::optional<PlacedFinding> RapfiFile::finding() const
{
    const std::optional<Finding> value = isPosition() ? findingOfValue(m_value) : std::nullopt;
    if (!value || m_key[1] != m_key[2] || m_key[1] < minBoardSize || m_key[1] > maxBoardSize)
        return std::nullopt;
    const qsizetype turns = (m_key.size() - keyHeadBytes) / 2;
    PlacedFinding placed{rapfiRules.at(m_key[0]), Board(m_key[1]),
                         turns % 2 == 0 ? Stone::Black : Stone::White, *value};
    for (qsizetype turn = 0; turn < turns; ++turn) {
        const char* place = m_key.constData() + keyHeadBytes + 2 * turn;
        if (place[0] == rapfiPass)
            continue;
        // Rows count from the top there, which only mirrors the position.
        const Point point{place[0], place[1]};
        if (!placed.board.isVacant(point))
            return std::nullopt;
        placed.board.set(point, turn < (turns + 1) / 2 ? Stone::Black : Stone::White);
    }
    return placed;
}

bool RapfiFile::isPosition() const
{
    return !m_key.isEmpty() && m_key[1] != 0;
}

bool RapfiFile::hasText() const
{
    return isPosition() && m_value.size() > valueHeadBytes;
}

QByteArray RapfiFile::recordOf(const PlacedFinding& placed)
{
    const auto rule = std::ranges::find(rapfiRules, placed.rule);
    if (rule == rapfiRules.end())
        return {};
    // Rapfi looks a position up only in the orientation whose key sorts first.
    QByteArray stones = stonesAsKey(placed, Symmetry::Identity);
    for (const Symmetry symmetry : std::span(allSymmetries).subspan(1))
        stones = std::min(stones, stonesAsKey(placed, symmetry));
    const QByteArray head = QByteArray(1, static_cast<char>(rule - rapfiRules.begin())) +
                            QByteArray(2, static_cast<char>(placed.board.size()));
    return withLength(head + stones) + withLength(valueOfFinding(placed.finding));
}

QByteArray RapfiFile::fileOf(QByteArray records, qint64 count)
{
    QByteArray head;
    appendNumber<quint32>(head, count + 1);
    head += withLength(QByteArray(keyHeadBytes, '\0'));
    head += withLength(QByteArray(valueHeadBytes, '\0') + R"(charset="UTF-8")");
    return packedAsLz4(records.prepend(head));
}

QByteArray RapfiFile::takeField()
{
    const QByteArrayView head = m_bytes.take(sizeof(quint16));
    const bool hasLength = head.size() == sizeof(quint16);
    const qsizetype length = hasLength ? numberAt<quint16>(head, 0) : 0;
    QByteArray field = m_bytes.take(length).toByteArray();
    if (!hasLength || field.size() < length)
        m_error = tr("The file is damaged at position %L1 of %L2.").arg(m_read).arg(m_count);
    return field;
}

bool RapfiFile::isKeySound() const
{
    if (m_key.isEmpty())
        return true;
    const auto byte = [&](qsizetype index) { return static_cast<std::uint8_t>(m_key[index]); };
    if (m_key.size() < keyHeadBytes || m_key.size() % 2 == 0 || byte(0) >= rapfiRules.size())
        return false;
    for (qsizetype index = keyHeadBytes; index < m_key.size(); index += 2) {
        const bool isPass = m_key[index] == rapfiPass && m_key[index + 1] == rapfiPass;
        if (!isPass && (byte(index) >= byte(1) || byte(index + 1) >= byte(2)))
            return false;
    }
    return true;
}

} // namespace wuzi
