#pragma once

#include "core/record/reading.h"

#include <QCoreApplication>

namespace wuzi {

/// What the readers of all formats share: decoding, limits, progress and messages.
class Reader {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Reader)

public:
    explicit Reader(ReadOptions options, QString baseName = {})
        : m_options(std::move(options)), m_baseName(std::move(baseName))
    {
    }

    const ReadOptions& options() const { return m_options; }
    /// The file's name without folder and extension, where some programs put details of the game.
    const QString& baseName() const { return m_baseName; }

    /// Settles on the user's encoding, or else on `declared`.
    QByteArray chooseEncoding(const QByteArray& declared);
    /// A whole text file, in the user's encoding, else that of its byte-order mark, else `declared`.
    QString decode(const QByteArray& bytes, const QByteArray& declared = "UTF-8");
    void noteBadText() { m_result.hasBadText = true; }
    bool hasBadText() const { return m_result.hasBadText; }
    QByteArray encoding() const { return m_result.encoding; }

    /// Reports progress. False once reading must stop: cancelled, or past a limit.
    bool advance(qsizetype done, qsizetype total);
    /// Counts a node `depth` steps below the root. False, and stopped, past a limit.
    bool countNode(qsizetype depth);
    bool countValue();

    void addGame(GameRecord game);
    /// Adds a game of one line, Black first, as far as it fits the board and the limits.
    /// `line` is the line of the file, for messages; 0 if there is none.
    void addLine(Variant variant, std::span<const Move> moves, qsizetype line,
                 const Properties& details = {});
    /// Whether a board of this size can be opened; if not, says so.
    bool acceptsSize(int width, int height);
    /// Whether input of this many bytes can be read; if not, says so.
    bool acceptsLength(qsizetype length);
    static QString tooLarge(const RecordLimits& limits);
    void noteAssumedSize() { m_isSizeAssumed = true; }

    /// Past the first few, notices only say that there are more.
    void notice(const QString& message);
    /// Records damage. The first message is the one that the user sees.
    void fail(const QString& message);
    void failAtLine(qsizetype line, const QString& message);
    void failToRead(qsizetype line, QStringView text);
    void failOffBoard(qsizetype line, qsizetype moveNumber, int size);
    void stop(const QString& message);
    bool hasFailed() const { return !m_result.error.isEmpty(); }

    ReadResult finish(const Format* format = nullptr);

private:
    /// Names of players and events recur all through a collection, and are stored once.
    void shareDetails(GameTree& tree);
    void reportContradictions();

    ReadOptions m_options;
    QString m_baseName;
    ReadResult m_result;
    QHash<QString, QStringList> m_sharedValues;
    qsizetype m_gameCount = 0;
    /// The numbers of the games whose stated result is not the one on the board.
    QList<qsizetype> m_contradictions;
    qsizetype m_nodes = 0;
    qsizetype m_values = 0;
    qsizetype m_nextReport = 0;
    bool m_isSizeAssumed = false;
    bool m_isStopped = false;
};

/// The start of `text`, short and printable enough for a message.
QString excerpt(QStringView text);

} // namespace wuzi
