wuzi_add_test(engine_client core_client)
wuzi_give_engines(engine_client)
wuzi_add_cli_test(family_${WUZI_SYSTEM} core_record)
wuzi_give_engines(family_${WUZI_SYSTEM})
