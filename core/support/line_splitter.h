#pragma once

#include <QByteArrayList>

namespace wuzi {

/// Cuts bytes into lines as they arrive, in bounded memory. A line ends at LF, CR or CR LF.
class LineSplitter {
public:
    /// The rest of a longer line is dropped.
    explicit LineSplitter(qsizetype maxBytes) : m_maxBytes(maxBytes) {}

    void feed(QByteArrayView bytes);
    /// At the end of the input, whose last line needs no ending.
    void finish();

    bool hasLine() const { return !m_lines.isEmpty(); }
    const QByteArray& peek() const { return m_lines.constFirst(); }
    QByteArray take() { return m_lines.takeFirst(); }
    /// Whether the next line has reached the limit, ended or not.
    bool isOverlong() const { return (hasLine() ? peek() : m_unended).size() >= m_maxBytes; }

private:
    qsizetype m_maxBytes;
    QByteArrayList m_lines;
    QByteArray m_unended;
    bool m_followsReturn = false;
};

} // namespace wuzi
