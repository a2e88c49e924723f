#pragma once

#include <QObject>

namespace wuzi::wormhole {

/// Keeps Wuzi's mailboxes apart from those of other programs, and is part of every key.
inline constexpr const char* applicationId = "org.wuzi.Wuzi/friend";

/// The two sides are the same in every game. A server admits two sides to a mailbox, so with a new side for
/// each call, one mistyped code would shut out the guest for good.
inline constexpr const char* hostSide = "0a0a0a0a0a";
inline constexpr const char* guestSide = "0b0b0b0b0b";

/// These two phases have JSON in clear for a body. All others have a box.
inline constexpr const char* offerPhase = "pake";
inline constexpr const char* refusalPhase = "refused";

/// What one end hands the other. Nothing in it can be trusted.
struct Frame {
    QString side;
    QString phase;
    QByteArray body;
};

/// Carries the frames of one call between two ends. They may come twice, out of order, or forged.
class Line : public QObject {
    Q_OBJECT

public:
    explicit Line(QString side);

    /// This end's.
    const QString& side() const { return m_side; }
    virtual void send(const QString& phase, const QByteArray& body) = 0;
    /// Sends what is waiting, and tells the other end that the call is over.
    virtual void close() = 0;

signals:
    void received(const wuzi::wormhole::Frame& frame);
    /// Never from inside send().
    void lost();

private:
    QString m_side;
};

} // namespace wuzi::wormhole
