#include "core/play/filing.h"

#include "core/game/game_copy.h"
#include "core/game/game_setup.h"
#include "core/play/filing_lock.h"
#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

namespace wuzi {

QString fileTimeStamp(const QDateTime& time)
{
    return time.toString("yyyy-MM-dd_HH-mm-ss-zzz");
}

Filing Filing::of(const GameRecord& game, const QString& name, const QByteArray& fileFingerprint)
{
    return {name, fileFingerprint, fingerprintOf(writeSgf(game))};
}

QString Filing::firstName(const GameRecord& game)
{
    const QDateTime start = GameSetup::startOf(game);
    return fileTimeStamp(start.isValid() ? start : QDateTime::currentDateTime()) + ".sgf";
}

QString Filing::write(const GameRecord& game, const QDir& folder)
{
    const QByteArray fingerprint = fingerprintOf(writeSgf(game));
    if (fingerprint == gameFingerprint)
        return {};

    const FilingLock lock;
    const auto contentsOf = [&](const QString& file) {
        return readFileContents(folder.filePath(file)).bytes;
    };
    const auto isAnothers = [&](const QString& file) {
        const QByteArray found = fingerprintOf(contentsOf(file));
        return folder.exists(file) && found != fileFingerprint && found != fingerprint &&
               !lock.hasGainedOnlyNotes(folder.absoluteFilePath(file), found);
    };
    QString target = name.isEmpty() ? firstName(game) : name;
    for (int number = 2; isAnothers(target); ++number)
        target = QString("%1-%2.sgf").arg(QFileInfo(firstName(game)).baseName()).arg(number);

    GameRecord annotated = game;
    if (const Games filed = readSgf(contentsOf(target)).games; !filed.isEmpty())
        takeNotes(annotated, filed.first());
    const QByteArray bytes = writeSgf(annotated);
    folder.mkpath(".");
    QString error = replaceFile(folder.filePath(target), bytes);
    if (error.isEmpty())
        *this = {target, fingerprintOf(bytes), fingerprint};
    return error;
}

} // namespace wuzi
