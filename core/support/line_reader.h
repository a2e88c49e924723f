#pragma once

#include "core/support/line_splitter.h"

#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace wuzi {

/// Lines of text in bounded memory, however long a line is.
class LineReader {
public:
    /// Reads `device`, or standard input if there is none.
    explicit LineReader(qsizetype maxLength, QIODevice* device = nullptr);

    /// Empty at the end of input. A line over the limit comes back cut to one character more than the limit.
    std::optional<QString> next();

private:
    qsizetype m_cutLength;
    QIODevice* m_device;
    /// Chosen by the input's byte order mark, which PowerShell writes.
    std::optional<QStringDecoder> m_decoder;
    LineSplitter m_lines;
};

} // namespace wuzi
