#include "core/database/rapfi_file.h"

#include "core/database/packing.h"
#include "core/support/reserved_file.h"

#include <algorithm>
#include <span>

namespace wuzi {
namespace {

constexpr std::array rapfiRules{Rule::Freestyle, Rule::Standard, Rule::Renju};
/// The rule, the width and the height.
constexpr qsizetype keyHeadBytes = 3;
constexpr char rapfiPass = -1;
constexpr const char* utf8Declaration = R"(charset="UTF-8")";

/// Black's stones and then White's, each sorted. Passes fill up whichever side has too few for the turn.
QByteArray stonesAsKey(const Placement& placed, Symmetry symmetry)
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

RapfiFile::RapfiFile(QIODevice& input, const QByteArray& encoding)
    : m_bytes(input), m_codec(encoding.isEmpty() ? "GB18030" : encoding)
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
    if (m_error.isEmpty() && !isPosition() && m_value.contains(utf8Declaration))
        m_isUtf8 = true;
    if (m_bytes.takenCount() > maxBytes)
        m_error = tr("The file is over the limit of %L1 MB, once unpacked.").arg(maxBytes >> 20);
    return m_error.isEmpty();
}

std::optional<RapfiFile::Entry> RapfiFile::entry()
{
    if (!isPosition() || m_key[1] != m_key[2] || m_key[1] < minBoardSize || m_key[1] > maxBoardSize)
        return std::nullopt;
    const qsizetype turns = (m_key.size() - keyHeadBytes) / 2;
    Placement placed{rapfiRules.at(m_key[0]), Board(m_key[1]), turns % 2 == 0 ? Stone::Black : Stone::White};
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
    const qsizetype head = RapfiValue::headBytes;
    RapfiValue value = RapfiValue::read(
        m_isUtf8 ? m_value : m_value.left(head) + m_codec.decode(m_value.mid(head)).toUtf8());
    if (!value.pointLabels.empty())
        value.turnLabels(inverse(turnFromKey(placed)), placed.board.size());
    return Entry{placed, value};
}

bool RapfiFile::isPosition() const
{
    return !m_key.isEmpty() && m_key[1] != 0;
}

Symmetry RapfiFile::turnFromKey(const Placement& place)
{
    // Rapfi looks a position up only in the orientation whose key sorts first.
    Symmetry best = Symmetry::Identity;
    QByteArray least = stonesAsKey(place, best);
    for (const Symmetry symmetry : std::span(allSymmetries).subspan(1)) {
        if (QByteArray key = stonesAsKey(place, symmetry); key < least) {
            best = symmetry;
            least = std::move(key);
        }
    }
    return best;
}

QByteArray RapfiFile::recordOf(const Placement& place, const RapfiValue& value)
{
    const auto rule = std::ranges::find(rapfiRules, place.rule);
    const QByteArray stones = stonesAsKey(place, turnFromKey(place));
    QByteArray bytes = value.bytes();
    // Rapfi would read the pass that makes up the turn as a stone in the corner.
    if (rule == rapfiRules.end() || stones.contains(rapfiPass) ||
        bytes.size() > std::numeric_limits<quint16>::max())
        return {};
    const QByteArray head = QByteArray(1, static_cast<char>(rule - rapfiRules.begin())) +
                            QByteArray(2, static_cast<char>(place.board.size()));
    return withLength(head + stones) + withLength(bytes);
}

QByteArray RapfiFile::fileOf(QByteArray records, qint64 count)
{
    QByteArray head;
    appendNumber<quint32>(head, count + 1);
    head += withLength(QByteArray(keyHeadBytes, '\0'));
    head += withLength(QByteArray(RapfiValue::headBytes, '\0') + utf8Declaration);
    return records.prepend(head);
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
