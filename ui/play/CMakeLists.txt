wuzi_add_library(MOC LINKS core_coach core_match core_session ui_place)
