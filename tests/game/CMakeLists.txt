wuzi_add_test(game_model wuzi_game)
wuzi_add_test(autosave wuzi_game)
wuzi_add_test(players wuzi_game)
