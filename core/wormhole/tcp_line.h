#pragma once

#include "core/support/line_splitter.h"
#include "core/wormhole/line.h"
#include "core/wormhole/rate_limit.h"
#include <QTcpSocket>

namespace wuzi::wormhole {

/// Frames as lines of JSON on a socket. An offer and a refusal are written as version 1 of Wuzi's protocol
/// wrote them, so that any two versions can tell each other that they differ.
class TcpLine : public Line {
    Q_OBJECT

public:
    static constexpr qint64 maxLineBytes = 48 * 1024;
    static constexpr int maxLinesPerSecond = 400;

    /// Takes over `socket`, which may still be connecting.
    TcpLine(QTcpSocket* socket, const QString& side);

    void send(const QString& phase, const QByteArray& body) override;
    void close() override;

private:
    void readLines();

    QTcpSocket* m_socket;
    LineSplitter m_inbox{maxLineBytes};
    RateLimit m_rate{maxLinesPerSecond};
};

} // namespace wuzi::wormhole
