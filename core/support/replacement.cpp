#include "core/support/replacement.h"

#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace wuzi {

QString matchLockNameOf(const QString& path)
{
    // Plain NAME.lock may be another program's file, which would be cleared away as stale.
    return realPathOf(path) + ".match";
}

QString workGoesBeside(const QString& path, const QString& beside)
{
    return QCoreApplication::translate("wuzi::Files",
                                       "Another program has changed %1, so the work goes to %2.")
        .arg(path, beside);
}

QString matchIsWriting()
{
    return QCoreApplication::translate(
        "wuzi::Files", "A match is still writing to that file. Wait for it to end, or choose another name.");
}

QString refusalToReplace(const QString& path, const Replacement& replacement)
{
    if (QString refusal = ReservedFile::refusalOf(path); !refusal.isEmpty())
        return refusal;
    if (const QString name = matchLockNameOf(path);
        QFile::exists(name + ".lock") && StoreLock(name).take() == StoreLock::State::Busy)
        return matchIsWriting();
    if (const QFileInfo known(path); !known.isFile() || known.size() == 0)
        return {};
    // Another program may have it open, and a log beside it would not fit the new file.
    if (QFile file(path); openToRead(file).isEmpty() && file.read(sqliteHeader.size()) == sqliteHeader)
        return QCoreApplication::translate("wuzi::Files",
                                           "That file is another kind of database, and is left alone.");

    if (replacement.isConfirmed)
        return {};
    if (std::ranges::any_of(replacement.sources,
                            [&](const QString& source) { return isSameFile(source, path); }))
        return replacement.losesNothing
                   ? QString()
                   : QCoreApplication::translate("wuzi::Files",
                                                 "Part of the original would be lost. Choose another name.");
    return replacement.isOnlyPicture
               ? QString()
               : QCoreApplication::translate(
                     "wuzi::Files", "The file exists, and what it holds would be lost. Choose another name.");
}

QString pathForLongWork(const QString& path, bool isAsItWasLeft)
{
    restoreFolderOf(path);
    return refusalToReplace(path, {.isConfirmed = isAsItWasLeft}).isEmpty() ? path : unusedPath(path);
}

} // namespace wuzi
