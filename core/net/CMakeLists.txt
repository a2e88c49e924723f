wuzi_add_library(MOC LINKS core_play core_wormhole)
