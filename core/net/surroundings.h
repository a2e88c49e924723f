#pragma once

#include <QHostAddress>
#include <QUrl>
#include <functional>

namespace wuzi::net {

/// The setting that holds the address of a club's own server.
inline constexpr const char* serverKey = "network/server";

/// Where a game may reach out to, unless its user names an address. As constructed, that is this computer
/// alone.
struct Surroundings {
    /// The local networks, and the public server.
    static Surroundings ofUser();

    /// Empty for every address.
    QString listeningAddress = "127.0.0.1";
    /// Where a guest asks for games.
    std::function<QList<QHostAddress>()> neighbours = [] {
        return QList{QHostAddress(QHostAddress::LocalHost)};
    };
    quint16 discoveryPort = 0;
    QUrl server{};
};

} // namespace wuzi::net
