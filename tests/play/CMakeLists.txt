wuzi_add_test(clocks core_play)
wuzi_add_cli_test(openings core_play)
wuzi_add_test(players core_play)
wuzi_add_test(sparring core_play)
