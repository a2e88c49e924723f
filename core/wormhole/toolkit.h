#pragma once

#include <QNetworkProxy>
#include <QUrl>
#include <QtPlugin>

#include <functional>
#include <memory>
#include <optional>

namespace wuzi::wormhole {

/// One end's half of a SPAKE2 exchange. It serves for one exchange only.
struct Offer {
    QByteArray password;
    QByteArray secret;
    /// What the other end is sent.
    QByteArray message;
};

/// One connection to a WebSocket server, whose certificate is checked.
class WebSocket {
public:
    enum class Failure : std::uint8_t { Unreachable, Certificate, Proxy, Oversize };
    /// Neither is called once the socket's destruction has begun, and neither may destroy it.
    struct Listener {
        std::function<void(const QByteArray& message)> received;
        std::function<void(Failure)> failed;
    };

    virtual ~WebSocket() = default;
    virtual void send(const QByteArray& message) = 0;
};

/// All that needs libsodium or Qt WebSockets. It is a plugin, so that they are loaded only for a friend.
class Toolkit {
public:
    /// Null if the plugin is missing.
    static const Toolkit* instance();

    virtual ~Toolkit() = default;

    virtual QByteArray sha256(const QByteArray& bytes) const = 0;
    /// 32 bytes, by HKDF with SHA-256.
    virtual QByteArray deriveKey(const QByteArray& key, const QByteArray& purpose) const = 0;
    /// A NaCl secret box, after its random nonce. `key` is one that deriveKey() gave.
    virtual QByteArray seal(const QByteArray& key, const QByteArray& text) const = 0;
    virtual std::optional<QByteArray> unseal(const QByteArray& key, const QByteArray& box) const = 0;

    virtual Offer offer(const QByteArray& password) const = 0;
    /// The shared key, which is the other end's too if the passwords are the same. Empty if `theirs` is
    /// malformed, or is our own message.
    virtual std::optional<QByteArray> agree(const Offer& own, const QByteArray& theirs,
                                            const QByteArray& identity) const = 0;

    virtual std::unique_ptr<WebSocket> connectTo(const QUrl& url, const QNetworkProxy& proxy,
                                                 qsizetype maxMessageBytes,
                                                 WebSocket::Listener listener) const = 0;
};

} // namespace wuzi::wormhole

Q_DECLARE_INTERFACE(wuzi::wormhole::Toolkit, "org.wuzi.Toolkit/1")
