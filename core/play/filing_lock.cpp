#include "core/play/filing_lock.h"

#include <QHash>

namespace wuzi {

struct FilingLock::Shared {
    std::mutex mutex;
    QHash<QString, QByteArray> fingerprintsWithNotes;
};

FilingLock::Shared& FilingLock::shared()
{
    static Shared all;
    return all;
}

FilingLock::FilingLock() : m_shared(shared()), m_lock(m_shared.mutex) {}

void FilingLock::rememberNotes(const QString& path, const QByteArray& fingerprint)
{
    m_shared.fingerprintsWithNotes.insert(path, fingerprint);
}

bool FilingLock::hasGainedOnlyNotes(const QString& path, const QByteArray& fingerprint) const
{
    return m_shared.fingerprintsWithNotes.value(path) == fingerprint;
}

} // namespace wuzi
