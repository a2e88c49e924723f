#include "core/record/game_stream.h"

#include "core/record/formats.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/reader.h"
#include "core/record/record_file.h"
#include "core/support/reserved_file.h"

#include <QFile>
#include <QRegularExpression>

namespace wuzi {
namespace {

constexpr qsizetype pieceBytes = 1 << 20;

/// Matches where a game begins, and nowhere inside one. Null for a format that cannot be cut.
const QRegularExpression* gameStartOf(const Format* format)
{
    // Only a root has these properties, and a comment cannot hold their unescaped bracket.
    static const QRegularExpression sgf(R"(\(\s*;\s*(?:GM|FF|SZ|CA|AP|PB|PW|EV)\[[^\]\\]*\])");
    static const QRegularExpression rif(R"(<game\s)");
    static const QRegularExpression playOk(R"((?<=\n\n|\n\r\n)\[)");
    static const QRegularExpression positions(R"((?<=\n)[a-vA-V]\d\d?[ ,]*[a-vA-V]\d)");
    static const QRegularExpression openings(R"((?<=\n)-?\d+, *-?\d+,)");
    if (!format)
        return nullptr;
    for (const auto& [begins, start] : {std::pair{&beginsSgf, &sgf},
                                        {&beginsRif, &rif},
                                        {&beginsPlayOk, &playOk},
                                        {&beginsPositions, &positions},
                                        {&beginsOpenings, &openings}}) {
        if (format->begins == begins)
            return start;
    }
    return nullptr;
}

/// Cuts a collection between games, and gives each piece to the format's reader as a file of its own.
class PieceReader {
public:
    PieceReader(QFile& file, const Format& format, ReadOptions options)
        : m_file(file),
          m_start(*gameStartOf(&format)),
          m_isXml(format.begins == beginsRif),
          m_options(std::move(options))
    {
        m_progress = std::exchange(m_options.progress, {});
    }

    ReadResult read(const std::function<void(const GameRecord&)>& take)
    {
        for (bool goesOn = true; goesOn && !(m_file.atEnd() && m_unread.isEmpty());) {
            const QByteArray piece = nextPiece();
            if (piece.isEmpty())
                break;
            for (const GameRecord& game : readPiece(piece))
                take(game);
            m_linesBefore += piece.count('\n');
            goesOn = !m_progress ||
                     m_progress(static_cast<int>(100 * (m_file.pos() - m_unread.size()) / m_file.size()));
            if (!goesOn)
                m_whole.error = Reader::tr("Reading was cancelled.");
        }
        return m_whole;
    }

private:
    /// Empty after a failure. The last piece is never short, since a few lines might pass for one game.
    QByteArray nextPiece()
    {
        for (qsizetype from = pieceBytes; from < m_options.limits.bytes; from += pieceBytes) {
            m_unread += m_file.read(from + 3 * pieceBytes - m_unread.size());
            if (m_file.error() != QFile::NoError) {
                m_whole.error = m_file.errorString();
                return {};
            }
            if (m_file.atEnd())
                return std::exchange(m_unread, {});
            const qsizetype cut = gameStartIn(QByteArrayView(m_unread).sliced(from, pieceBytes));
            if (cut < 0)
                continue;
            QByteArray piece = m_unread.left(from + cut);
            m_unread.remove(0, piece.size());
            return piece;
        }
        m_whole.error = Reader::tooLarge(m_options.limits);
        return {};
    }

    qsizetype gameStartIn(QByteArrayView bytes) const { return QString::fromLatin1(bytes).indexOf(m_start); }

    Games readPiece(const QByteArray& piece)
    {
        const bool isLast = m_unread.isEmpty();
        const QByteArray ending = m_isXml && !isLast ? "</games></database>" : "";
        ReadResult read = readRecords(m_tables + piece + ending, m_file.fileName(), m_options);
        if (!read.error.isEmpty() && m_whole.error.isEmpty()) {
            // Once more behind empty lines, so that the message has the line's number in the whole file.
            const QByteArray padding(m_linesBefore - m_tables.count('\n'), '\n');
            m_whole.error =
                readRecords(m_tables + padding + piece + ending, m_file.fileName(), m_options).error;
        }
        if (m_isXml && m_tables.isEmpty())
            m_tables = piece.left(gameStartIn(piece));
        // Only the first piece declares it.
        m_options.encoding = read.encoding;
        m_whole.encoding = read.encoding;
        m_whole.format = read.format;
        m_whole.hasBadText |= read.hasBadText;
        m_whole.needsLargerBoard |= read.needsLargerBoard;
        m_whole.notices += read.notices;
        m_whole.notices.removeDuplicates();
        return read.games;
    }

    QFile& m_file;
    const QRegularExpression& m_start;
    bool m_isXml;
    ReadOptions m_options;
    std::function<bool(int)> m_progress;
    QByteArray m_unread;
    /// Of a RenjuNet database, the players and tournaments that its games refer to.
    QByteArray m_tables;
    qsizetype m_linesBefore = 0;
    ReadResult m_whole;
};

} // namespace

ReadResult streamRecordFile(const QString& path, const ReadOptions& options,
                            const std::function<void(const GameRecord&)>& take)
{
    QFile file(path);
    const bool isLarge = file.size() > 4 * pieceBytes && openToRead(file).isEmpty();
    if (isLarge) {
        const QByteArray head = file.peek(pieceBytes);
        // Such bytes are binary, or UTF-16.
        const Format* format = head.contains('\0') ? nullptr : formatOfText(QString::fromUtf8(head));
        if (gameStartOf(format))
            return PieceReader(file, *format, options).read(take);
    }
    ReadResult read = readRecordFile(path, options);
    for (const GameRecord& game : std::exchange(read.games, {}))
        take(game);
    return read;
}

} // namespace wuzi
