find_package(Qt6 REQUIRED COMPONENTS Network)

wuzi_add_library(net MOC
    SOURCES
        connection.cpp
        dialler.cpp
        discovery.cpp
        doorkeeper.cpp
        model_mirror.cpp
        network_game.cpp
        network_wording.cpp
        reconcile.cpp
        shared_game.cpp
        ticket.cpp
    LINKS wuzi_play Qt6::Network)
