#include "ui/terminal/line_feed.h"

#include <QStringDecoder>

#include <array>
#include <unistd.h>

namespace wuzi {

LineFeed::LineFeed(qsizetype maxBytes) : m_lines(maxBytes), m_notifier(STDIN_FILENO, QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &LineFeed::readSome);
}

std::optional<QString> LineFeed::peek() const
{
    if (!m_lines.hasLine())
        return std::nullopt;
    return QStringDecoder(QStringDecoder::Utf8)(m_lines.peek());
}

QString LineFeed::take()
{
    QString line = peek().value();
    m_lines.take();
    m_notifier.setEnabled(!m_hasEnded && !m_lines.hasLine());
    return line;
}

void LineFeed::readSome()
{
    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    m_hasEnded = count <= 0;
    if (m_hasEnded)
        m_lines.finish();
    else
        m_lines.feed({bytes.data(), count});
    m_notifier.setEnabled(!m_hasEnded && !m_lines.hasLine());
}

} // namespace wuzi
