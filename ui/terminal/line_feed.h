#pragma once

#include <QSocketNotifier>

#include <optional>

namespace wuzi {

/// Standard input without waiting, for a game in which things happen while the user is silent. It reads one
/// line ahead, and no further.
class LineFeed : public QObject {
public:
    /// The rest of a longer line is dropped.
    explicit LineFeed(qsizetype maxBytes);

    /// Empty until a whole line has come.
    const std::optional<QString>& peek() const { return m_line; }
    QString take();
    bool isAtEnd() const { return m_hasEnded && !m_line; }

private:
    void readByte();

    qsizetype m_maxBytes;
    QSocketNotifier m_notifier;
    QByteArray m_bytes;
    std::optional<QString> m_line;
    bool m_hasEnded = false;
};

} // namespace wuzi
