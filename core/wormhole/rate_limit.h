#pragma once

#include <QElapsedTimer>

namespace wuzi::wormhole {

/// Counts events, second by second.
class RateLimit {
public:
    explicit RateLimit(int perSecond) : m_limit(perSecond) { m_second.start(); }

    /// Counts one more. False if that is too many.
    bool allows()
    {
        if (m_second.hasExpired(1000)) {
            m_second.start();
            m_count = 0;
        }
        return ++m_count <= m_limit;
    }

private:
    int m_limit;
    int m_count = 0;
    QElapsedTimer m_second;
};

} // namespace wuzi::wormhole
