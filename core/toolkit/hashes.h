#pragma once

#include <QByteArray>

namespace wuzi::toolkit {

/// Bytes as libsodium takes them.
inline const unsigned char* readable(const QByteArray& bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

inline unsigned char* writable(QByteArray& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray sha256(const QByteArray& bytes);
/// RFC 5869 with SHA-256 and no salt. libsodium has it only from 1.0.19.
QByteArray hkdf(const QByteArray& key, const QByteArray& purpose, qsizetype length);

} // namespace wuzi::toolkit
