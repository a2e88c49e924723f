wuzi_add_library(MOC LINKS core_gomocup core_play)
