#include "core/support/replacement.h"

#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace wuzi {

QString refusalToReplace(const QString& path, const Replacement& replacement)
{
    if (QString refusal = ReservedFile::refusalOf(path); !refusal.isEmpty())
        return refusal;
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

} // namespace wuzi
