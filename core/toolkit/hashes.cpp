#include "core/toolkit/hashes.h"

#include <sodium.h>

namespace wuzi::toolkit {
namespace {

QByteArray hmac(const QByteArray& key, const QByteArray& text)
{
    QByteArray tag(crypto_auth_hmacsha256_BYTES, 0);
    crypto_auth_hmacsha256(writable(tag), readable(text), text.size(), readable(key));
    return tag;
}

} // namespace

QByteArray sha256(const QByteArray& bytes)
{
    QByteArray hash(crypto_hash_sha256_BYTES, 0);
    crypto_hash_sha256(writable(hash), readable(bytes), bytes.size());
    return hash;
}

QByteArray hkdf(const QByteArray& key, const QByteArray& purpose, qsizetype length)
{
    const QByteArray extracted = hmac(QByteArray(crypto_auth_hmacsha256_KEYBYTES, 0), key);
    QByteArray expanded;
    QByteArray block;
    for (char number = 1; expanded.size() < length; ++number) {
        block = hmac(extracted, block + purpose + number);
        expanded += block;
    }
    return expanded.first(length);
}

} // namespace wuzi::toolkit
