#include "ui/terminal/line_feed.h"

#include "core/support/console.h"

#include <QStringDecoder>

#include <mutex>
#include <thread>

namespace wuzi {

struct LineFeed::Address {
    std::mutex mutex;
    /// Null once it is gone.
    LineFeed* feed = nullptr;
};

LineFeed::LineFeed(qsizetype maxBytes) : m_lines(maxBytes), m_address(std::make_shared<Address>())
{
    m_address->feed = this;
    readOn();
}

LineFeed::~LineFeed()
{
    const std::scoped_lock lock(m_address->mutex);
    m_address->feed = nullptr;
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
    readOn();
    return line;
}

void LineFeed::readOn()
{
    if (m_hasEnded || m_lines.hasLine())
        return;
    // Detached, because nothing can interrupt a read.
    std::thread([address = m_address] {
        const QByteArray bytes = readStandardInput();
        const std::scoped_lock lock(address->mutex);
        if (LineFeed* feed = address->feed)
            QMetaObject::invokeMethod(feed, [feed, bytes] { feed->receive(bytes); });
    }).detach();
}

void LineFeed::receive(const QByteArray& bytes)
{
    m_hasEnded = bytes.isEmpty();
    if (m_hasEnded)
        m_lines.finish();
    else
        m_lines.feed(bytes);
    readOn();
}

} // namespace wuzi
