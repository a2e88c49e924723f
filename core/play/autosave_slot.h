#pragma once

#include "core/support/safe_files.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace wuzi {

/// One of the numbered autosave files, locked so that two running copies never share one.
class AutosaveSlot {
public:
    explicit AutosaveSlot(const QDir& folder) : m_folder(folder) {}

    /// Takes the newest saved game that no running copy holds, and returns its path; empty if there is none.
    /// On a disk where no lock can be written, the game is still named, so that it can be read.
    QString takeNewest();
    /// The path to write to, taking an unused slot if need be. Empty if no lock can be written.
    QString pathForWriting();

private:
    StoreLock::State lock(const QString& path);

    QDir m_folder;
    QString m_path;
    std::unique_ptr<StoreLock> m_lock;
};

} // namespace wuzi
