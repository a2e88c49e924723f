# The linker cannot see a header-only use of a higher layer, so each folder's includes are checked against what
# its target links to.
function(wuzi_linked_folders target result)
    get_target_property(folder ${target} SOURCE_DIR)
    file(RELATIVE_PATH folders ${PROJECT_SOURCE_DIR} ${folder})
    get_target_property(links ${target} LINK_LIBRARIES)
    list(FILTER links INCLUDE REGEX "^(app|core|ui)_")
    foreach(link IN LISTS links)
        wuzi_linked_folders(${link} lower)
        list(APPEND folders ${lower})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

get_property(libraries GLOBAL PROPERTY WUZI_LIBRARIES)
foreach(library IN LISTS libraries)
    wuzi_linked_folders(${library} folders)
    list(JOIN folders "|" allowed)
    add_test(NAME layer_${library} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMAND ${CMAKE_COMMAND} -DALLOWED=${allowed} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake)
endforeach()
