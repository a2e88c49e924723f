#pragma once

#include "core/support/line_splitter.h"

#include <QObject>

#include <memory>
#include <optional>

namespace wuzi {

/// Standard input without waiting, for a game in which things happen while the user is silent. It reads on
/// only when every line has been taken.
class LineFeed : public QObject {
public:
    /// The rest of a longer line is dropped.
    explicit LineFeed(qsizetype maxBytes);
    ~LineFeed() override;
    Q_DISABLE_COPY_MOVE(LineFeed)

    /// Empty until a whole line has come.
    std::optional<QString> peek() const;
    QString take();
    bool isAtEnd() const { return m_hasEnded && !m_lines.hasLine(); }

private:
    /// Where the reading thread delivers. It may outlive this object.
    struct Address;

    void readOn();
    void receive(const QByteArray& bytes);

    LineSplitter m_lines;
    std::shared_ptr<Address> m_address;
    bool m_hasEnded = false;
};

} // namespace wuzi
