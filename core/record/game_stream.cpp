#include "core/record/game_stream.h"

#include "core/record/formats.h"
#include "core/record/formats/encodings.h"
#include "core/record/formats/format_functions.h"
#include "core/record/record_file.h"
#include "core/support/reserved_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace wuzi {
namespace {

constexpr qsizetype pieceLength = 1 << 20;
/// What a reader may look ahead. A verdict that it reaches this near the end of its window is not trusted.
constexpr qsizetype lookAhead = 1 << 17;
constexpr qsizetype usualWindow = pieceLength + 2 * lookAhead;

/// Where the first <game> element from `from` on begins; -1 if none does. In XML every "<" opens a tag, but
/// for those inside the three kinds of section below.
qsizetype gameElementIn(QStringView xml, qsizetype from)
{
    using Section = std::pair<QStringView, QStringView>;
    static constexpr std::array sections{Section{u"<!--", u"-->"}, Section{u"<![CDATA[", u"]]>"},
                                         Section{u"<?", u"?>"}};
    constexpr QStringView tag = u"<game";
    for (qsizetype place = xml.indexOf(u'<'); place >= 0; place = xml.indexOf(u'<', place + 1)) {
        const QStringView rest = xml.sliced(place);
        if (place >= from && rest.size() > tag.size() && rest.startsWith(tag) &&
            (rest[tag.size()].isSpace() || rest[tag.size()] == u'>'))
            return place;
        for (const auto& [opening, closing] : sections) {
            if (rest.startsWith(opening))
                place = xml.indexOf(closing, place + opening.size());
        }
        if (place < 0)
            break;
    }
    return -1;
}

/// Shows the format's reader a window of the text, in which it pauses between two games. If a game reaches
/// the window's end, what was read is thrown away, and the window grows.
class TextStream {
public:
    TextStream(QFile& file, const ReadOptions& options, const QByteArray& head, const QByteArray& declared)
        : m_file(file),
          m_progress(options.progress),
          m_reader(forPieces(options), QFileInfo(file).completeBaseName()),
          m_decoder(m_reader.chooseEncoding(head, declared))
    {
    }

    /// Empty if the text is in no known format.
    std::optional<ReadResult> read(const std::function<void(const GameRecord&)>& take)
    {
        m_format = formatOfText(window(), m_file.fileName());
        if (!m_format)
            return std::nullopt;
        for (bool goesOn = true; goesOn;) {
            const std::optional<qsizetype> pause = readPiece();
            for (const Games games = m_reader.takeGames(); const GameRecord& game : games)
                take(game);
            goesOn = pause && !m_reader.isStopped();
            if (!report()) {
                m_reader.stop(Reader::tr("Reading was cancelled."));
                goesOn = false;
            }
            if (goesOn)
                drop(*pause);
        }
        return m_reader.finish(m_format);
    }

private:
    /// A piece of the usual length is over too soon to need reports from inside it.
    ReadOptions forPieces(ReadOptions options)
    {
        options.progress = [this](int /*percent*/) { return m_windowLength == usualWindow || report(); };
        return options;
    }

    bool report() const
    {
        return !m_progress || m_progress(static_cast<int>(100 * m_file.pos() / m_file.size()));
    }

    QString window()
    {
        while (m_unread.size() <= m_windowLength && !m_file.atEnd() && m_file.error() == QFile::NoError)
            m_unread += m_decoder.decode(m_file.read(pieceLength));
        if (m_file.error() != QFile::NoError)
            m_reader.fail(m_file.errorString());
        if (m_decoder.hasMetBadText())
            m_reader.noteBadText();
        return m_unread.left(m_windowLength);
    }

    /// Gives the length of what was read, unless nothing is to follow.
    std::optional<qsizetype> readPiece()
    {
        const qsizetype longest = m_reader.options().limits.bytes;
        for (m_windowLength = usualWindow;; m_windowLength = std::min(2 * m_windowLength, longest)) {
            const QString text = window();
            const bool isLast = text.size() == m_unread.size();
            Reader attempt = m_reader;
            const std::optional<qsizetype> pause = m_format->begins == beginsRif
                                                       ? readXml(text, isLast, attempt)
                                                       : readText(text, isLast, attempt);
            const qsizetype end = pause.value_or(attempt.reached());
            const bool hasEnded = pause || attempt.hasFailed();
            if (isLast || (hasEnded && end + lookAhead <= text.size())) {
                m_reader = std::move(attempt);
                return pause;
            }
            if (m_windowLength >= longest) {
                m_reader.stop(Reader::tooLarge(m_reader.options().limits));
                return std::nullopt;
            }
        }
    }

    std::optional<qsizetype> readText(const QString& text, bool isLast, Reader& reader) const
    {
        reader.beginPiece(m_linesBefore, isLast ? text.size() + 1 : pieceLength);
        m_format->readText(text, reader);
        return reader.pause();
    }

    /// An XML reader cannot begin in the middle, so each piece is made a document of its own.
    std::optional<qsizetype> readXml(const QString& text, bool isLast, Reader& reader) const
    {
        const qsizetype end = isLast ? text.size() : gameElementIn(text, pieceLength);
        reader.beginPiece(m_linesBefore - m_tables.count(u'\n'), 0);
        if (end < 0 || (!isLast && end + lookAhead > text.size())) {
            reader.advance(text.size(), text.size());
            return std::nullopt;
        }
        m_format->readText(m_tables + text.left(end) + (isLast ? "" : "</games></database>"), reader);
        return isLast ? std::nullopt : std::optional(end);
    }

    void drop(qsizetype length)
    {
        const QStringView piece = QStringView(m_unread).first(length);
        if (m_format->begins == beginsRif && m_tables.isEmpty())
            m_tables = m_unread.left(gameElementIn(m_unread, 0));
        m_linesBefore += std::max(piece.count(u'\n'), piece.count(u'\r'));
        m_unread.remove(0, length);
    }

    QFile& m_file;
    std::function<bool(int)> m_progress;
    Reader m_reader;
    PartDecoder m_decoder;
    const Format* m_format = nullptr;
    QString m_unread;
    qsizetype m_windowLength = usualWindow;
    /// Of a RenjuNet database, the players and tournaments that its games refer to.
    QString m_tables;
    qsizetype m_linesBefore = 0;
};

} // namespace

ReadResult streamRecordFile(const QString& path, const ReadOptions& options,
                            const std::function<void(const GameRecord&)>& take)
{
    if (QFile file(path); file.size() > 4 * pieceLength && openToRead(file).isEmpty()) {
        const QByteArray head = file.peek(pieceLength);
        if (const QByteArray declared = declaredTextEncoding(head, path); !declared.isEmpty()) {
            if (const auto read = TextStream(file, options, head, declared).read(take))
                return *read;
        }
    }
    ReadResult read = readRecordFile(path, options);
    for (const GameRecord& game : std::exchange(read.games, {}))
        take(game);
    return read;
}

} // namespace wuzi
