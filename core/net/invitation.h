#pragma once

#include "core/net/ticket.h"

namespace wuzi::net {

/// The guest's ticket for a code of either kind, typed alone or pasted with words around it. An address or a
/// server that stands among those words is taken too. Empty if there is no code.
std::optional<Ticket> readInvitation(const QString& text);
/// As `7-381204`. Empty if `text` holds no such code.
QString readOnlineCode(const QString& text);
/// Empty unless `text` is a `ws://` or `wss://` address.
QUrl readServer(const QString& text);
/// Six random digits.
QString newSecretDigits();

} // namespace wuzi::net
