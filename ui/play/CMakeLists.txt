wuzi_add_library(MOC LINKS core_match core_session ui_place)
