#pragma once

#include "core/net/ticket.h"

#include <QDeadlineTimer>

namespace wuzi::net {

/// Calls the host until it answers. A guest who has a game goes on trying; a new one soon gives up.
class Dialler : public QObject {
    Q_OBJECT

public:
    /// Follows `ticket`, which must outlive it.
    Dialler(const Ticket& ticket, const Timing& timing, QObject* parent);

    /// After the usual pause between tries, unless it is the first.
    void call();
    /// Stops at once, and deletes itself later.
    void close();

signals:
    /// The receiver takes over `connection`.
    void admitted(wuzi::net::Connection* connection);
    /// Comes just before failed().
    void codeRefused();
    void failed(const QString& reason);

private:
    void dial();

    const Ticket& m_ticket;
    Timing m_timing;
    QTimer m_pause;
    std::optional<QDeadlineTimer> m_patience;
};

} // namespace wuzi::net
