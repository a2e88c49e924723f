wuzi_add_library(MOC LINKS core_client core_database core_study)
