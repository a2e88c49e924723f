wuzi_add_test(autosave wuzi_play)
wuzi_add_test(clocks wuzi_play)
wuzi_add_cli_test(openings wuzi_play)
wuzi_add_test(players wuzi_play)
