#pragma once

#include "core/support/task.h"
#include "core/wormhole/line.h"
#include "core/wormhole/rate_limit.h"
#include "core/wormhole/toolkit.h"
#include <QJsonObject>
#include <QTimer>

namespace wuzi::wormhole {

/// Why a mailbox is not open.
struct Trouble {
    enum class Kind : std::uint8_t {
        Unreachable,
        Certificate,
        Proxy,
        Nonsense,
        Refused,
        Permission,
        Crowded
    };

    Kind kind = Kind::Unreachable;
    /// The server's own, with a refusal.
    QString words{};

    /// The server has said no, so it is not asked again.
    bool isFinal() const
    {
        return kind == Kind::Refused || kind == Kind::Permission || kind == Kind::Crowded;
    }
};

/// One mailbox on a Magic Wormhole server. It connects again after a loss, each time after a longer wait.
/// Toolkit::instance() must not be null.
class Mailbox : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxMessageBytes = 128 * 1024;
    static constexpr int maxMessagesPerSecond = 1000;
    /// Of all that the server sends before the mailbox is open, which includes what it has stored.
    static constexpr qsizetype maxOpeningBytes = 64 * 1024 * 1024;

    struct Address {
        QUrl server;
        QString side;
        /// With neither of these two, the server chooses a nameplate.
        QString nameplate{};
        QString id{};
    };
    struct Timing {
        std::chrono::milliseconds firstRetry;
        /// A server that owes an answer for so long is gone.
        std::chrono::milliseconds answer;
    };

    Mailbox(Address address, const Timing& timing, QObject* parent);

    const Address& address() const { return m_address; }
    bool isOpen() const { return m_stage == Stage::Open; }
    /// Does nothing unless it is open.
    void add(const QString& phase, const QByteArray& body);
    /// Deletes itself, once what was added has had time to leave. With `isDone`, the server may forget the
    /// mailbox and its nameplate as soon as the other side says so too.
    void close(bool isDone);

signals:
    /// What either side added earlier, oldest first. They come before opened().
    void found(const wuzi::wormhole::Frame& frame);
    void opened();
    /// From the other side.
    void received(const wuzi::wormhole::Frame& frame);
    /// It is not open, or no longer.
    void troubled(const wuzi::wormhole::Trouble& trouble);
    /// The server's message of the day.
    void announced(const QString& words);

private:
    enum class Stage : std::uint8_t { Away, Connecting, Allocating, Claiming, Opening, Open };

    void lookUpProxy();
    void connectThrough(const QNetworkProxy& proxy);
    void send(const QString& type, QJsonObject fields = {});
    void read(const QByteArray& bytes);
    void takeWelcome(const QJsonObject& welcome);
    void takeNameplate(const QString& nameplate);
    void open(const QString& id);
    void takeFrame(const QJsonObject& message);
    void fail(const Trouble& trouble);

    Address m_address;
    Timing m_timing;
    Stage m_stage = Stage::Away;
    std::chrono::milliseconds m_nextWait = m_timing.firstRetry;
    QElapsedTimer m_sinceOpened;
    qsizetype m_openingBytes = 0;
    RateLimit m_rate{maxMessagesPerSecond};
    QTimer m_retry;
    QTimer m_answerDue;
    QTimer m_idle;
    Task<QNetworkProxy> m_lookUp;
    std::unique_ptr<WebSocket> m_socket;
};

} // namespace wuzi::wormhole
