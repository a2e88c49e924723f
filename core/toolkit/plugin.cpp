#include "core/toolkit/hashes.h"
#include "core/toolkit/qt_web_socket.h"
#include "core/toolkit/spake2.h"

#include <sodium.h>

namespace wuzi::toolkit {

class ToolkitPlugin : public QObject, public wormhole::Toolkit {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.wuzi.Toolkit/1")
    Q_INTERFACES(wuzi::wormhole::Toolkit)

public:
    ToolkitPlugin()
    {
        if (sodium_init() < 0)
            qFatal("libsodium has no source of random numbers");
    }

    QByteArray sha256(const QByteArray& bytes) const override { return toolkit::sha256(bytes); }

    QByteArray deriveKey(const QByteArray& key, const QByteArray& purpose) const override
    {
        return hkdf(key, purpose, crypto_secretbox_KEYBYTES);
    }

    QByteArray seal(const QByteArray& key, const QByteArray& text) const override
    {
        QByteArray box(overhead + text.size(), 0);
        unsigned char* nonce = writable(box);
        randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
        crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, readable(text), text.size(), nonce,
                              readable(key));
        return box;
    }

    std::optional<QByteArray> unseal(const QByteArray& key, const QByteArray& box) const override
    {
        if (box.size() < overhead)
            return std::nullopt;
        QByteArray text(box.size() - overhead, 0);
        const unsigned char* nonce = readable(box);
        const bool isGenuine =
            crypto_secretbox_open_easy(writable(text), nonce + crypto_secretbox_NONCEBYTES,
                                       box.size() - crypto_secretbox_NONCEBYTES, nonce, readable(key)) == 0;
        return isGenuine ? std::optional(text) : std::nullopt;
    }

    wormhole::Offer offer(const QByteArray& password) const override { return spake2Offer(password); }

    std::optional<QByteArray> agree(const wormhole::Offer& own, const QByteArray& theirs,
                                    const QByteArray& identity) const override
    {
        return spake2Key(own, theirs, identity);
    }

    std::unique_ptr<wormhole::WebSocket> connectTo(const QUrl& url, const QNetworkProxy& proxy,
                                                   qsizetype maxMessageBytes,
                                                   wormhole::WebSocket::Listener listener) const override
    {
        return std::make_unique<QtWebSocket>(url, proxy, maxMessageBytes, std::move(listener));
    }

private:
    static constexpr qsizetype overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
};

} // namespace wuzi::toolkit

#include "plugin.moc"
