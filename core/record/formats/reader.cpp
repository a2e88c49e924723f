#include "core/record/formats/reader.h"

#include "core/record/branches.h"
#include "core/record/formats/encodings.h"
#include "core/record/move_text.h"
#include "core/record/opening_notes.h"
#include "core/rules/five.h"

#include <QStringConverter>

namespace wuzi {
namespace {

constexpr qsizetype mostNotices = 8;

/// Much quicker than the referee, which also looks for fouls. Set-up stones are left to the referee.
bool mayHaveFiveAgainst(const GameRecord& game, Stone winner)
{
    Board board(game.variant.size);
    const GameTree& tree = game.tree;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.firstChild(node)) {
        const auto move = tree.move(node);
        if (!move && game.hasSetUp(node))
            return true;
        if (!move || move->isPass() || !board.isVacant(move->point()))
            continue;
        const Stone mover = tree.mover(node);
        if (mover != winner && !winningLine(board, move->point(), mover, game.variant.rule).empty())
            return true;
        board.set(move->point(), mover);
    }
    return false;
}

bool contradictsItsResult(const GameRecord& game)
{
    const Outcome stated = game.result();
    if (!stated.isOver() || !mayHaveFiveAgainst(game, stated.winner))
        return false;
    const Outcome shown = game.positionAt(game.tree.endOfLine(NodeId::Root)).outcome();
    return shown.ending == Ending::Five && shown.winner != stated.winner;
}

QString gameNumbers(const QList<qsizetype>& games)
{
    QStringList numbers;
    for (const qsizetype number : games.mid(0, mostNotices))
        numbers << QString::number(number);
    if (games.size() > mostNotices)
        numbers << Reader::tr("… (%L1 in all)").arg(games.size());
    return numbers.join(Reader::tr(", ", "between the items of a list"));
}

} // namespace

QByteArray Reader::chooseEncoding(const QByteArray& declared)
{
    const QByteArray wanted = m_options.encoding.isEmpty() ? declared : m_options.encoding;
    m_result.encoding = encodingNamed(wanted);
    if (m_result.encoding.isEmpty()) {
        notice(tr("The encoding “%1” is unknown; the text was read as UTF-8.")
                   .arg(excerpt(QString::fromLatin1(wanted))));
        m_result.encoding = "UTF-8";
    }
    return m_result.encoding;
}

QByteArray Reader::chooseEncoding(const QByteArray& bytes, const QByteArray& declared)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    return chooseEncoding(marked ? QStringConverter::nameForEncoding(*marked) : declared.constData());
}

QString Reader::decode(const QByteArray& bytes, const QByteArray& declared)
{
    Codec codec(chooseEncoding(bytes, declared));
    QString text = codec.decode(bytes);
    m_result.hasBadText |= codec.hasMetBadText();
    return text;
}

bool Reader::advance(qsizetype done, qsizetype total)
{
    m_reached = done;
    if (done >= m_nextReport && m_options.progress && !m_isStopped) {
        m_nextReport = done + total / 100;
        if (!m_options.progress(static_cast<int>(100 * done / std::max<qsizetype>(total, 1))))
            stop(tr("Reading was cancelled."));
    }
    return !m_isStopped;
}

bool Reader::countNode(qsizetype depth)
{
    const RecordLimits& limits = m_options.limits;
    ++m_nodes;
    if (m_nodes > limits.nodes)
        stop(tr("Reading stopped at the limit of %L1 moves in a file.").arg(limits.nodes));
    else if (depth > limits.depth)
        stop(tr("Reading stopped at the limit of %L1 moves in one line.").arg(limits.depth));
    return !m_isStopped;
}

bool Reader::countValue()
{
    ++m_values;
    if (m_values > m_options.limits.values)
        stop(tr("Reading stopped at the limit of %L1 texts in a file.").arg(m_options.limits.values));
    return !m_isStopped;
}

GameRecord Reader::newGame(int size, std::optional<Rule> stated) const
{
    return {.variant = {stated.value_or(m_options.variant.rule), size},
            .isRuleAssumed = !stated && !m_options.isRuleGiven};
}

void Reader::addGame(GameRecord game)
{
    if (m_result.games.size() >= m_options.limits.games) {
        stop(tr("Reading stopped at the limit of %L1 games in a file.").arg(m_options.limits.games));
        return;
    }
    ++m_gameCount;
    if (contradictsItsResult(game))
        m_contradictions << m_gameCount;
    if (repeatsAPoint(game))
        m_gamesWithRepeats << m_gameCount;
    adoptForeignNotes(game);
    shareDetails(game.tree);
    game.tree.squeeze();
    m_result.games.append(std::move(game));
}

void Reader::addMoves(GameRecord game, std::span<const Move> moves, qsizetype line, const Properties& details)
{
    const Variant variant = game.variant;
    const Board board(variant.size);
    qsizetype count = 0;
    for (const Move move : moves) {
        if (!move.isPass() && !board.contains(move.point())) {
            failOffBoard(line, count + 1, variant.size);
            break;
        }
        if (!countNode(count + 1))
            break;
        ++count;
    }
    if (count == 0 && !moves.empty())
        return;
    game.tree = GameRecord::fromMoves(variant, moves.first(count)).tree;
    Properties stated;
    for (const Property& detail : details) {
        if (!detail.values.value(0).isEmpty() && countValue())
            stated << detail;
    }
    game.tree.setProperties(NodeId::Root, stated);
    addGame(std::move(game));
}

bool Reader::acceptsSize(int width, int height)
{
    if (width == height && width >= minBoardSize && width <= maxBoardSize)
        return true;
    fail(tr("A board of %1×%2 cannot be opened. Boards are square, from 5×5 to 22×22.")
             .arg(width)
             .arg(height));
    return false;
}

bool Reader::acceptsLength(qsizetype length)
{
    if (length > m_options.limits.bytes)
        stop(tooLarge(m_options.limits));
    return !m_isStopped;
}

QString Reader::tooLarge(const RecordLimits& limits)
{
    return tr("The file is over the limit of %L1 MB.").arg(limits.bytes >> 20);
}

void Reader::notice(const QString& message)
{
    QStringList& notices = m_result.notices;
    if (notices.size() <= mostNotices && !notices.contains(message))
        notices << (notices.size() < mostNotices ? message : tr("Further notices are left out."));
}

void Reader::noticeCut(const QString& message)
{
    m_result.mayBeCutOff = true;
    notice(message);
}

void Reader::fail(const QString& message)
{
    if (!hasFailed())
        m_result.error = message;
    else if (m_damagedGame != m_gameCount)
        notice(message);
    m_damagedGame = m_gameCount;
}

void Reader::failAtLine(qsizetype line, const QString& message)
{
    fail(line == 0 ? message : tr("Line %1: %2").arg(lineInFile(line)).arg(message));
}

void Reader::failToRead(qsizetype line, QStringView text)
{
    if (m_damagedGame != m_gameCount)
        failAtLine(line, tr("Cannot read “%1”.").arg(excerpt(text)));
}

void Reader::failOffBoard(qsizetype line, qsizetype moveNumber, int size)
{
    m_result.needsLargerBoard |= m_isSizeAssumed && size < maxBoardSize;
    failAtLine(line, tr("Move %1 is outside the %2×%2 board.").arg(moveNumber).arg(size));
}

void Reader::stop(const QString& message)
{
    if (!m_isStopped)
        m_result.error = message;
    m_isStopped = true;
}

void Reader::beginPiece(qsizetype linesBefore, qsizetype pauseFrom)
{
    m_linesBefore = linesBefore;
    m_pauseFrom = pauseFrom;
    m_pause.reset();
    m_sharedValues.clear();
    m_nodes = m_values = m_nextReport = m_reached = 0;
}

bool Reader::pausesAt(qsizetype place)
{
    if (place >= m_pauseFrom)
        m_pause = place;
    return m_pause.has_value();
}

ReadResult Reader::finish(const Format* format)
{
    reportOddGames();
    m_result.format = format;
    if (m_gameCount == 0)
        fail(tr("No game was found."));
    return std::move(m_result);
}

void Reader::reportOddGames()
{
    const bool isOne = m_gameCount == 1;
    if (!m_contradictions.isEmpty())
        m_result.notices << (isOne ? tr("The stated result disagrees with a five on the board.")
                                   : tr("The stated result disagrees with a five on the board in game %1.")
                                         .arg(gameNumbers(m_contradictions)));
    if (!m_gamesWithRepeats.isEmpty())
        m_result.notices << (isOne ? tr("A move is on a point that already has a stone.")
                                   : tr("A move is on a point that already has a stone in game %1.")
                                         .arg(gameNumbers(m_gamesWithRepeats)));
}

void Reader::shareDetails(GameTree& tree)
{
    Properties details = tree.properties(NodeId::Root);
    for (Property& detail : details) {
        if (detail.values.size() != 1)
            continue;
        QStringList& shared = m_sharedValues[detail.values.constFirst()];
        if (shared.isEmpty())
            shared = detail.values;
        detail.values = shared;
    }
    tree.setProperties(NodeId::Root, details);
}

QString excerpt(QStringView text)
{
    constexpr qsizetype length = 20;
    return printable(text.left(length).toString()).trimmed();
}

} // namespace wuzi
