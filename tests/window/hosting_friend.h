#pragma once

#include "tests/net/ends.h"
#include "tests/support/window_fixture.h"

namespace wuzi::test {

/// A friend who hosts a game on the loopback address.
struct HostingFriend {
    HostingFriend() { end.network.begin(hostTicket()); }

    void admit(WindowFixture& program) const
    {
        program.session.takeSeat(guestTicket(end.port()));
        QVERIFY(soon([&] { return program.table.link().isUp; }));
    }

    QTemporaryDir folder;
    End end{folder};
};

} // namespace wuzi::test
