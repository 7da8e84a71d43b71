# Installing, and the packages that CPack makes of that. The program finds its data by way of
# ../share, so these folders are fixed, and a prefix can be moved.
set(id org.azimuth_puzzle.Azimuth)
set(data share/azimuth-puzzle)
set(manual share/doc/azimuth-puzzle)
set(top ${PROJECT_SOURCE_DIR})

install(TARGETS azimuth DESTINATION bin)
install(DIRECTORY ${top}/assets ${top}/maps ${top}/shaders DESTINATION ${data})
install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${top}/assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES azimuth.6 DESTINATION share/man/man6)
install(FILES ${top}/README.md ${top}/LICENSE DESTINATION ${manual})
install(FILES ${top}/LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY ${top}/docs DESTINATION ${manual})

# The font is copied, so that a tarball runs where it is not installed. Its licence goes with it.
file(REAL_PATH ${AZIMUTH_FONT} font)
install(FILES ${font} DESTINATION ${data} RENAME font)
if(font MATCHES "Inter")
    set(font_packages fonts-inter)
elseif(font MATCHES "DejaVu")
    set(font_packages fonts-dejavu-core)
endif()
find_file(AZIMUTH_FONT_LICENCE copyright PATHS /usr/share/doc/${font_packages} NO_DEFAULT_PATH)
if(AZIMUTH_FONT_LICENCE)
    install(FILES ${AZIMUTH_FONT_LICENCE} DESTINATION ${manual} RENAME font-licence)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME azimuth-puzzle)
set(CPACK_PACKAGE_FILE_NAME azimuth-puzzle-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle game in non-Euclidean space")
set(CPACK_PACKAGE_DESCRIPTION "Its floors are pieces of sphere, plane and hyperbolic plane, sewn together.
It has a campaign and a level editor, and needs no graphics card.")
set(CPACK_PACKAGE_CONTACT "The Azimuth developers <azimuth-puzzle@example.invalid>"
    CACHE STRING "Who maintains the package")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these as it runs, so no scan of the program finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1-mesa-dri")
include(CPack)
