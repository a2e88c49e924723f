#pragma once

#include "core/net/discovery.h"
#include "core/net/meeting.h"
#include "core/net/surroundings.h"
#include <QDeadlineTimer>

namespace wuzi::net {

/// The guest's end of a meeting. A guest who has a game calls until the host answers; a new one soon gives
/// up.
class Dialler : public Meeting {
    Q_OBJECT

public:
    Dialler(const Ticket& ticket, const Timing& timing, Surroundings surroundings, QObject* parent);

    /// After the usual pause between tries, unless it is the first with that secret.
    void call();
    void close(bool isForGood) override;

signals:
    /// For a ticket without an address: the one game nearby. The receiver puts it on the ticket.
    void located(const QString& address, quint16 port);
    /// The code was right. The receiver puts `token` on the ticket, stores that, and calls again.
    void introduced(const QString& token);
    /// The receiver takes over `connection`.
    void admitted(wuzi::net::Connection* connection);
    /// Comes just before failed().
    void codeRefused();

private:
    void dial();
    void lookNearby();
    void dialServer();
    void begin(wormhole::Line* line, const std::function<QString()>& causeOfLoss);
    void takeProof(const QJsonObject& greeting);
    void takeRefusal(const QJsonObject& refusal);
    void takeLoss();
    void giveUpCall(const QString& reason);
    void use(Secret secret);
    /// Gives its line, which is still open.
    wormhole::SecureLine* endAttempt();

    Surroundings m_surroundings;
    Secret m_secret;
    wormhole::SecureLine* m_attempt = nullptr;
    std::function<QString()> m_causeOfLoss;
    QTimer m_deadline;
    std::unique_ptr<Finder> m_finder;
    QTimer m_pause;
    std::optional<QDeadlineTimer> m_patience;
    /// Each proof of the code lets whoever has answered test one guess, so only the user asks for another.
    bool m_hasProvedCode = false;
};

} // namespace wuzi::net
