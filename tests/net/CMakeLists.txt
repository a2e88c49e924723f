wuzi_add_test(network_game core_net)
wuzi_add_test(invitation core_net)
wuzi_add_test(joint_study core_net core_document)
wuzi_add_cli_test(network_programs ui_window)
# It needs Debian's mailbox server.
if(UNIX)
    wuzi_add_cli_test(online core_net)
endif()
