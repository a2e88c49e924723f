#include "core/support/line_reader.h"

namespace wuzi {

LineReader::LineReader(qsizetype maxLength, QIODevice* device) : m_cutLength(maxLength + 1)
{
    if (device)
        m_stream.setDevice(device);
}

std::optional<QString> LineReader::next()
{
    QString line;
    if (!m_stream.readLineInto(&line, m_cutLength))
        return std::nullopt;
    QString rest = line;
    while (rest.size() == m_cutLength && m_stream.readLineInto(&rest, m_cutLength)) {
    }
    return line;
}

} // namespace wuzi
