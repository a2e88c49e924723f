wuzi_add_library(HOT MOC LINKS core_engine core_game)
