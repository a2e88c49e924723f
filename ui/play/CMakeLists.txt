wuzi_add_library(MOC LINKS core_match core_net ui_place)
