#include "app/cli/match_file.h"

#include "app/cli/tool.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"
#include "core/support/replacement.h"

#include <QFileInfo>

namespace wuzi {
namespace {

constexpr QIODevice::OpenMode appending = QIODevice::Append | QIODevice::Unbuffered;

/// A crash can leave half a game at the end. Each takes one line, unless somebody has edited it.
QByteArray wholeGamesIn(const QString& path)
{
    QByteArray bytes = readFileContents(path).bytes;
    const qsizetype lastLine = bytes.lastIndexOf('\n') + 1;
    const QByteArray tail = bytes.sliced(lastLine);
    if (lastLine > 0 && tail.startsWith('(') && !readSgf(tail).error.isEmpty() &&
        readSgf(bytes.first(lastLine)).error.isEmpty())
        bytes.truncate(lastLine);
    return bytes;
}

QSet<QString> roundsOf(const Games& games)
{
    QSet<QString> rounds;
    for (const GameRecord& game : games)
        rounds << game.tree.value(NodeId::Root, matchProperty);
    return rounds;
}

} // namespace

QString MatchFile::open(Match& match)
{
    const QString path = m_file.fileName();
    // First, since the lock goes by the file that a link leads to, and would make a missing folder.
    if (!m_file.open(appending))
        return path + ": " + m_file.errorString();
    if (QFileInfo(path).isFile() && m_lock.emplace(matchLockNameOf(path)).take() == StoreLock::State::Busy)
        return path + ": " + matchIsWriting();
    const std::optional<qsizetype> length = m_file.size() > 0 ? resume(match) : 0;
    if (!length)
        return Tool::
            tr("%1 is left as it is: it does not hold a match with these engines, as their files are now, "
               "and this rule, time, draw limit and openings.")
                .arg(path);
    m_wholeLength = *length;
    m_lastWrite = m_file.fileTime(QFile::FileModificationTime);
    if (m_file.size() == m_wholeLength)
        return {};
    printNotice(Tool::tr("The last game in %1 was cut off, and is played again.").arg(path));
    return m_file.resize(m_wholeLength) ? QString() : path + ": " + m_file.errorString();
}

std::optional<qsizetype> MatchFile::resume(Match& match)
{
    const QByteArray bytes = wholeGamesIn(m_file.fileName());
    const ReadResult read = readSgf(bytes);
    if (!read.error.isEmpty() || !match.resume(read.games))
        return std::nullopt;
    if (const qsizetype uncounted = read.games.size() - match.playedCount(); uncounted > 0)
        printNotice(
            Tool::tr("Games in the file that repeat a round or go beyond --games, and are not counted: %1.")
                .arg(uncounted));
    for (const GameRecord& game : read.games)
        m_games << writeSgf(game);
    return bytes.size();
}

bool MatchFile::reopen()
{
    const QString path = m_file.fileName();
    m_file.close();
    restoreFolderOf(path);
    if (!m_file.open(appending))
        return false;
    if (m_file.size() == m_wholeLength && m_file.fileTime(QFile::FileModificationTime) == m_lastWrite)
        return true;
    const QByteArray bytes = wholeGamesIn(path);
    const ReadResult read = readSgf(bytes);
    const QSet<QString> present = roundsOf(read.games);
    QByteArrayList missing = m_games;
    missing.removeIf([&](const QByteArray& game) { return present.contains(roundsOf(readSgf(game).games)); });
    if (!bytes.isEmpty() && (!read.error.isEmpty() || missing.size() == m_games.size())) {
        m_file.close();
        m_file.setFileName(pathForLongWork(path, false));
        m_lock.emplace(matchLockNameOf(m_file.fileName())).take();
        printNotice(workGoesBeside(path, m_file.fileName()));
        m_isDisplaced = true;
        m_wholeLength = 0;
        m_unwritten = m_games.join();
        return m_file.open(appending);
    }
    m_wholeLength = bytes.size();
    m_unwritten = missing.join();
    return m_file.resize(m_wholeLength);
}

void MatchFile::add(const GameRecord& game)
{
    m_writer.start([this, bytes = writeSgf(game)] { append(bytes); });
}

void MatchFile::append(const QByteArray& game)
{
    const bool wasFailing = !m_unwritten.isEmpty();
    const auto fail = [&] {
        if (!wasFailing)
            printNotice(m_file.fileName() + ": " + m_file.errorString());
    };
    m_unwritten += game;
    if (!game.isEmpty())
        m_games << game;
    // Only a plain file has a lock. A pipe must stay open.
    if (m_lock && !reopen())
        return fail();
    // A write that fills the disk is short, and names no cause. The next one does.
    QByteArrayView rest = m_unwritten;
    while (!rest.isEmpty()) {
        const qint64 written = m_file.write(rest.data(), rest.size());
        if (written <= 0) {
            fail();
            m_file.resize(m_wholeLength);
            return;
        }
        rest = rest.sliced(written);
    }
    m_wholeLength += m_unwritten.size();
    m_unwritten.clear();
    m_lastWrite = m_file.fileTime(QFile::FileModificationTime);
}

bool MatchFile::finish()
{
    m_writer.waitForDone();
    append({});
    return m_unwritten.isEmpty() && !m_isDisplaced;
}

} // namespace wuzi
