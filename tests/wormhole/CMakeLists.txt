wuzi_add_test(secure_line core_wormhole)
# These need Debian's mailbox server.
if(UNIX)
    find_package(Qt6 REQUIRED COMPONENTS WebSockets)
    wuzi_add_test(mailbox core_wormhole Qt6::WebSockets)
    target_compile_definitions(tst_mailbox PRIVATE WUZI_PEER="${CMAKE_CURRENT_SOURCE_DIR}/peer.py")
endif()
