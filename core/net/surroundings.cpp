#include "core/net/surroundings.h"

#include "core/net/discovery.h"

namespace wuzi::net {

Surroundings Surroundings::ofUser()
{
    return {{}, Finder::broadcastAddresses, defaultPort, QUrl("wss://relay.magic-wormhole.io/v1")};
}

} // namespace wuzi::net
