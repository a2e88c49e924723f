wuzi_add_test(moments core_coach core_play)
