configure_file(wuzi.rc.in wuzi.rc @ONLY)
add_library(wuzi_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/wuzi.rc)
foreach(program wuzi wuzi-cli pbrain-wuzi)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:wuzi_windows_resources>)
endforeach()

install(TARGETS wuzi wuzi-cli pbrain-wuzi DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME wuzi.txt)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
