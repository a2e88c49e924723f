#pragma once

#include "core/wormhole/toolkit.h"

namespace wuzi::toolkit {

// Symmetric SPAKE2 over Ed25519, with Magic Wormhole's parameters. Toolkit has the contracts.
wormhole::Offer spake2Offer(const QByteArray& password);
std::optional<QByteArray> spake2Key(const wormhole::Offer& own, const QByteArray& theirs,
                                    const QByteArray& identity);

} // namespace wuzi::toolkit
