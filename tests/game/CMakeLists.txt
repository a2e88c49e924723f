wuzi_add_test(game_model wuzi_play)
