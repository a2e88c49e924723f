wuzi_add_library(MOC LINKS core_study ui_board core_document ui_kit core_client)
