#pragma once

#include <QString>

#include <mutex>

namespace wuzi {

/// Play writes a filed game's moves and Analyse its notes, each on a thread of its own. Each holds this from
/// checking the file until it has replaced it, or one could write over what the other has just written.
class FilingLock {
public:
    FilingLock();

    /// Tells whoever comes next that the file has gained only notes.
    void rememberNotes(const QString& path, const QByteArray& fingerprint);
    /// Whether the file is as it was then.
    bool hasGainedOnlyNotes(const QString& path, const QByteArray& fingerprint) const;

private:
    struct Shared;
    static Shared& shared();

    Shared& m_shared;
    std::scoped_lock<std::mutex> m_lock;
};

} // namespace wuzi
