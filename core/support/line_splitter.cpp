#include "core/support/line_splitter.h"

#include <utility>

namespace wuzi {

void LineSplitter::feed(QByteArrayView bytes)
{
    for (const char byte : bytes) {
        const bool isEnding = byte == '\n' || byte == '\r';
        if (!isEnding && m_unended.size() < m_maxBytes)
            m_unended += byte;
        else if (byte == '\r' || (byte == '\n' && !m_followsReturn))
            m_lines << std::exchange(m_unended, {});
        m_followsReturn = byte == '\r';
    }
}

void LineSplitter::finish()
{
    if (!m_unended.isEmpty())
        m_lines << std::exchange(m_unended, {});
}

} // namespace wuzi
