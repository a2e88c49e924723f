find_package(Qt6 REQUIRED COMPONENTS PrintSupport Svg)

wuzi_add_library(MOC LINKS ui_board ui_kit core_progress Qt6::PrintSupport Qt6::Svg)
