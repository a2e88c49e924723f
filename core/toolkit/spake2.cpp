#include "core/toolkit/spake2.h"

#include "core/toolkit/hashes.h"
#include <algorithm>
#include <sodium.h>

namespace wuzi::toolkit {
namespace {

/// Begins each message of the symmetric exchange.
constexpr char symmetricMark = 'S';
/// The protocol's point S, whose logarithm nobody knows.
constexpr const char* blindingPoint = "6f00dae87c1be1a73b5922ef431cd8f57879569c222d22b1cd71e8546ab8e6f1";

/// S times the password.
QByteArray blindingOf(const QByteArray& password)
{
    // The protocol reads 48 bytes with the highest first, and libsodium 64 with the lowest first.
    QByteArray wide = hkdf(password, "SPAKE2 pw", 48);
    std::ranges::reverse(wide);
    wide = wide.leftJustified(crypto_core_ed25519_NONREDUCEDSCALARBYTES, 0);
    QByteArray scalar(crypto_core_ed25519_SCALARBYTES, 0);
    crypto_core_ed25519_scalar_reduce(writable(scalar), readable(wide));
    QByteArray point(crypto_core_ed25519_BYTES, 0);
    if (crypto_scalarmult_ed25519_noclamp(writable(point), readable(scalar),
                                          readable(QByteArray::fromHex(blindingPoint))) != 0)
        qFatal("A password has hashed to zero");
    return point;
}

} // namespace

wormhole::Offer spake2Offer(const QByteArray& password)
{
    QByteArray secret(crypto_core_ed25519_SCALARBYTES, 0);
    crypto_core_ed25519_scalar_random(writable(secret));
    QByteArray bare(crypto_core_ed25519_BYTES, 0);
    crypto_scalarmult_ed25519_base_noclamp(writable(bare), readable(secret));
    QByteArray blinded(crypto_core_ed25519_BYTES, 0);
    crypto_core_ed25519_add(writable(blinded), readable(bare), readable(blindingOf(password)));
    return {password, secret, symmetricMark + blinded};
}

std::optional<QByteArray> spake2Key(const wormhole::Offer& own, const QByteArray& theirs,
                                    const QByteArray& identity)
{
    if (theirs.size() != own.message.size() || !theirs.startsWith(symmetricMark) || theirs == own.message)
        return std::nullopt;
    const QByteArray ownPoint = own.message.sliced(1);
    const QByteArray theirPoint = theirs.sliced(1);
    QByteArray bare(crypto_core_ed25519_BYTES, 0);
    QByteArray shared(crypto_core_ed25519_BYTES, 0);
    if (crypto_core_ed25519_is_valid_point(readable(theirPoint)) != 1 ||
        crypto_core_ed25519_sub(writable(bare), readable(theirPoint), readable(blindingOf(own.password))) !=
            0 ||
        crypto_scalarmult_ed25519_noclamp(writable(shared), readable(own.secret), readable(bare)) != 0)
        return std::nullopt;
    const auto [lower, higher] = std::minmax(ownPoint, theirPoint);
    return sha256(sha256(own.password) + sha256(identity) + lower + higher + shared);
}

} // namespace wuzi::toolkit
