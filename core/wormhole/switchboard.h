#pragma once

#include "core/wormhole/mailbox.h"
#include <QPointer>
#include <QSet>

namespace wuzi::wormhole {

/// Carries any number of calls through one mailbox, from the guest's side to the host's. Each call puts an id
/// of its own before its phases, as in `5f0c…:pake`.
class Switchboard : public QObject {
    Q_OBJECT

public:
    Switchboard(const Mailbox::Address& address, const Mailbox::Timing& timing, QObject* parent);

    const Mailbox& mailbox() const { return *m_mailbox; }
    /// For the guest, while the mailbox is open. A call waits there until the host comes.
    Line* call();
    bool wasCalled() const { return !m_pastCalls.isEmpty(); }
    /// Deletes itself later. `isDone` is as for Mailbox::close().
    void close(bool isDone);

signals:
    /// At the host. The receiver takes over `line`, whose first frame follows.
    void called(wuzi::wormhole::Line* line);

private:
    class Call;

    Line* addCall(const QString& id);
    void remember(const Frame& frame);
    void takeUpLastCall();
    void route(const Frame& frame);
    void loseCalls();
    bool isHost() const { return m_mailbox->address().side == hostSide; }

    Mailbox* m_mailbox;
    QHash<QString, QPointer<Line>> m_calls;
    /// So that an offer which is delivered twice begins one call.
    QSet<QString> m_pastCalls;
    /// The last offer among what was stored, and whether a host has answered it.
    std::optional<Frame> m_lastOffer;
    bool m_isLastOfferAnswered = false;
};

} // namespace wuzi::wormhole
