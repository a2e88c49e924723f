#include "app/cli/reviewed_file.h"

#include "core/support/safe_files.h"

#include <QDir>

#include <utility>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds longestUnwritten{30'000};

const Format& sgfFormat()
{
    return *formatForWriting(".sgf");
}

} // namespace

ReviewedFile::ReviewedFile(const Tool& tool) : m_tool(tool), m_path(tool.value("out"))
{
    if (tool.isSet("out") && formatForWriting(m_path) != &sgfFormat())
        Tool::fail(Tool::tr("“%1” must end in %2.").arg(m_path, ".sgf"));
    m_sinceWrite.start();
}

bool ReviewedFile::takeSource(const QString& path, const ReadResult& read)
{
    if (m_path.isEmpty() || !isSameFile(path, m_path))
        return false;
    m_replacement = {.sources = {path},
                     .losesNothing = read.error.isEmpty() && !read.hasBadText && read.format == &sgfFormat()};
    return true;
}

qsizetype ReviewedFile::add(const GameRecord& game)
{
    m_games << game;
    return m_games.size() - 1;
}

bool ReviewedFile::mayWrite()
{
    if (m_path.isEmpty())
        return true;
    if (!QFileInfo(m_path).dir().exists())
        return fail(Tool::tr("There is no such folder."));
    if (!m_tool.mayWrite(m_path, m_replacement))
        return false;
    m_fingerprint = fingerprint();
    return true;
}

bool ReviewedFile::writeIfDue()
{
    return !m_sinceWrite.hasExpired(longestUnwritten.count()) || write();
}

bool ReviewedFile::write()
{
    if (m_path.isEmpty())
        return true;
    const QString former = std::exchange(m_path, pathForLongWork(m_path, fingerprint() == m_fingerprint));
    if (m_path != former)
        printNotice(workGoesBeside(former, m_path));
    if (const QString error = writeRecordFile(m_path, sgfFormat(), m_games); !error.isEmpty())
        return fail(error);
    m_fingerprint = fingerprint();
    m_sinceWrite.restart();
    return true;
}

QByteArray ReviewedFile::fingerprint() const
{
    return fingerprintOf(readFileContents(m_path).bytes);
}

bool ReviewedFile::fail(const QString& cause) const
{
    printNotice(Tool::tr("%1 was not written: %2").arg(m_path, cause));
    return false;
}

} // namespace wuzi
