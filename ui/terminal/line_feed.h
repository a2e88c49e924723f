#pragma once

#include "core/support/line_splitter.h"

#include <QSocketNotifier>

#include <optional>

namespace wuzi {

/// Standard input without waiting, for a game in which things happen while the user is silent. It reads on
/// only when every line has been taken.
class LineFeed : public QObject {
public:
    /// The rest of a longer line is dropped.
    explicit LineFeed(qsizetype maxBytes);

    /// Empty until a whole line has come.
    std::optional<QString> peek() const;
    QString take();
    bool isAtEnd() const { return m_hasEnded && !m_lines.hasLine(); }

private:
    void readSome();

    LineSplitter m_lines;
    QSocketNotifier m_notifier;
    bool m_hasEnded = false;
};

} // namespace wuzi
