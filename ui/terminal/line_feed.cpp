#include "ui/terminal/line_feed.h"

#include <QStringDecoder>

#include <unistd.h>

namespace wuzi {

LineFeed::LineFeed(qsizetype maxBytes) : m_maxBytes(maxBytes), m_notifier(STDIN_FILENO, QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &LineFeed::readByte);
}

QString LineFeed::take()
{
    m_notifier.setEnabled(!m_hasEnded);
    return std::exchange(m_line, std::nullopt).value();
}

void LineFeed::readByte()
{
    char byte = '\n';
    m_hasEnded = ::read(STDIN_FILENO, &byte, 1) <= 0;
    if (byte != '\n') {
        if (m_bytes.size() < m_maxBytes)
            m_bytes += byte;
        return;
    }
    m_notifier.setEnabled(false);
    if (!m_hasEnded || !m_bytes.isEmpty())
        m_line = QString(QStringDecoder(QStringDecoder::Utf8)(std::exchange(m_bytes, {})));
}

} // namespace wuzi
