wuzi_add_library(MOC LINKS core_puzzles ui_board core_workspace ui_kit core_client)
