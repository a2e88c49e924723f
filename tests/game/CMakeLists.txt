wuzi_add_test(game_model core_play)
