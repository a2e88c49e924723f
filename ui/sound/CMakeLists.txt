add_library(wuzi-sound MODULE sound_player.cpp)
target_link_libraries(wuzi-sound PRIVATE wuzi_options Qt6::Multimedia)
set_target_properties(wuzi-sound PROPERTIES
    AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WUZI_PLUGIN_DIR})
install(TARGETS wuzi-sound LIBRARY DESTINATION ${WUZI_PLUGIN_DIR})
set(sounds ${PROJECT_SOURCE_DIR}/resources/sounds)
qt_add_resources(wuzi-sound sounds PREFIX /sounds BASE ${sounds} FILES ${sounds}/stone.wav ${sounds}/end.wav)
