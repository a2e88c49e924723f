include(GNUInstallDirs)

if(WIN32)
    add_subdirectory(windows)
    return()
endif()

install(TARGETS wuzi wuzi-cli pbrain-wuzi)
if(NOT UNIX OR APPLE)
    return()
endif()

set(id org.wuzi.Wuzi)
install(FILES desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/${id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES desktop/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)

set(docs ${CMAKE_INSTALL_DATADIR}/doc/wuzi)
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${docs})

# install_compressed(FILE DESTINATION) installs FILE.gz, with no time stamp, as Debian wants it.
function(install_compressed file destination)
    cmake_path(GET file FILENAME name)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9 --no-name --stdout ${CMAKE_CURRENT_SOURCE_DIR}/${file}
        OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()

install_compressed(debian/changelog ${docs})
foreach(program wuzi wuzi-cli pbrain-wuzi)
    install_compressed(man/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wuzi)
set(CPACK_PACKAGE_CONTACT "The Wuzi project <wuzi@example.org>" CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION "Play a friend or the computer, review your games, solve puzzles, study record
libraries, and run other engines. In English and Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section games for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
include(CPack)
