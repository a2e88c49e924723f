#include "core/support/line_reader.h"

#include "core/support/console.h"

namespace wuzi {
namespace {

constexpr qsizetype longestUtf8Character = 4;
constexpr qsizetype readingChunk = qsizetype{16} * 1024;

} // namespace

LineReader::LineReader(qsizetype maxLength, QIODevice* device)
    : m_cutLength(maxLength + 1), m_device(device), m_lines(longestUtf8Character * m_cutLength)
{
}

std::optional<QString> LineReader::next()
{
    while (!m_lines.hasLine()) {
        const QByteArray bytes = m_device ? m_device->read(readingChunk) : readStandardInput();
        if (bytes.isEmpty()) {
            m_lines.finish();
            break;
        }
        if (!m_decoder)
            m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        m_lines.feed(QString(m_decoder->decode(bytes)).toUtf8());
    }
    if (!m_lines.hasLine())
        return std::nullopt;
    return QString::fromUtf8(m_lines.take()).left(m_cutLength);
}

} // namespace wuzi
