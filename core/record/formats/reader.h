#pragma once

#include "core/record/reading.h"

#include <QCoreApplication>

#include <limits>
#include <utility>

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
    /// The user's encoding, else that of the byte-order mark of `bytes`, else `declared`.
    QByteArray chooseEncoding(const QByteArray& bytes, const QByteArray& declared);
    /// A whole text file, in the encoding that chooseEncoding() settles on.
    QString decode(const QByteArray& bytes, const QByteArray& declared = "UTF-8");
    void noteBadText() { m_result.hasBadText = true; }
    bool hasBadText() const { return m_result.hasBadText; }
    QByteArray encoding() const { return m_result.encoding; }

    /// Reports progress. False once reading must stop: cancelled, or past a limit.
    bool advance(qsizetype done, qsizetype total);
    /// Counts a node `depth` steps below the root. False, and stopped, past a limit.
    bool countNode(qsizetype depth);
    bool countValue();

    /// A game without moves. Unless a rule is `stated`, it has the user's, or else one is assumed.
    GameRecord newGame(int size, std::optional<Rule> stated = {}) const;
    void addGame(GameRecord game);
    /// Gives a new `game` one line, Black first, as far as that fits the board and the limits, and adds it.
    /// `line` is the line of the file, for messages; 0 if there is none.
    void addMoves(GameRecord game, std::span<const Move> moves, qsizetype line,
                  const Properties& details = {});
    /// addMoves() for a file that states the rule.
    void addLine(Variant variant, std::span<const Move> moves, qsizetype line, const Properties& details = {})
    {
        addMoves({variant}, moves, line, details);
    }
    /// Whether a board of this size can be opened; if not, says so.
    bool acceptsSize(int width, int height);
    /// Whether input of this many bytes can be read; if not, says so.
    bool acceptsLength(qsizetype length);
    static QString tooLarge(const RecordLimits& limits);
    void noteAssumedSize() { m_isSizeAssumed = true; }

    /// Past the first few, notices only say that there are more.
    void notice(const QString& message);
    /// A notice that also sets ReadResult::mayBeCutOff.
    void noticeCut(const QString& message);
    /// Records damage. The first message is the error, and the first about each later game a notice.
    void fail(const QString& message);
    void failAtLine(qsizetype line, const QString& message);
    void failToRead(qsizetype line, QStringView text);
    void failOffBoard(qsizetype line, qsizetype moveNumber, int size);
    void stop(const QString& message);
    bool hasFailed() const { return !m_result.error.isEmpty(); }

    bool isStopped() const { return m_isStopped; }

    /// Prepares for a piece of a long text, which follows `linesBefore` lines. The limits begin anew. The
    /// format's reader pauses at its first chance from `pauseFrom` on.
    void beginPiece(qsizetype linesBefore, qsizetype pauseFrom);
    /// A format's reader asks this between two games, where it could begin afresh, and returns if it is true.
    bool pausesAt(qsizetype place);
    /// Empty unless it has paused.
    std::optional<qsizetype> pause() const { return m_pause; }
    /// The last place that advance() has heard of.
    qsizetype reached() const { return m_reached; }
    qsizetype lineInFile(qsizetype lineInPiece) const { return m_linesBefore + lineInPiece; }
    Games takeGames() { return std::exchange(m_result.games, {}); }

    ReadResult finish(const Format* format = nullptr);

private:
    /// Names of players and events recur all through a collection, and are stored once.
    void shareDetails(GameTree& tree);
    void reportOddGames();

    ReadOptions m_options;
    QString m_baseName;
    ReadResult m_result;
    QHash<QString, QStringList> m_sharedValues;
    qsizetype m_gameCount = 0;
    /// The value of m_gameCount when damage was last recorded.
    std::optional<qsizetype> m_damagedGame;
    /// The numbers of the games whose stated result is not the one on the board.
    QList<qsizetype> m_contradictions;
    QList<qsizetype> m_gamesWithRepeats;
    qsizetype m_nodes = 0;
    qsizetype m_values = 0;
    qsizetype m_nextReport = 0;
    qsizetype m_reached = 0;
    qsizetype m_linesBefore = 0;
    qsizetype m_pauseFrom = std::numeric_limits<qsizetype>::max();
    std::optional<qsizetype> m_pause;
    bool m_isSizeAssumed = false;
    bool m_isStopped = false;
};

/// The start of `text`, short and printable enough for a message.
QString excerpt(QStringView text);

} // namespace wuzi
