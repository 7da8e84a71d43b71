# The libraries that the web and Windows builds link, compiled from Debian's source packages.
# Their own build systems would spend minutes on probing, and on code that the game never calls.
cmake_minimum_required(VERSION 3.20)
project(port_libraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder that ports/libraries/fetch filled")
set(generated ${PROJECT_BINARY_DIR}/generated)
add_compile_options(-Os -w -ffp-contract=off)
if(WIN32)
    # Or SDL.h and windows.h would declare every AVX instruction, at half a second a file.
    set(no_intrinsics SDL_DISABLE_IMMINTRIN_H _X86INTRIN_H_INCLUDED)
endif()
add_compile_definitions(NDEBUG ${no_intrinsics})

# library(NAME PACKAGE FILES PATTERN... [EXCEPT REGEX] [HEADERS PATTERN...] [INCLUDES FOLDER...]
#         [DEFINES MACRO...] [USES LIBRARY...] [UNITY])
# Paths are relative to the package. Headers written to ${generated}/NAME are found first. UNITY
# compiles the files as one, which is quicker, and works only if their static names differ.
function(library name package)
    cmake_parse_arguments(PARSE_ARGV 2 the UNITY EXCEPT "FILES;HEADERS;INCLUDES;DEFINES;USES")
    foreach(paths the_FILES the_HEADERS the_INCLUDES)
        list(TRANSFORM ${paths} PREPEND ${SOURCES}/${package}/)
    endforeach()
    file(GLOB files ${the_FILES})
    if(the_EXCEPT)
        list(FILTER files EXCLUDE REGEX "/(${the_EXCEPT})\\.c$")
    endif()
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${the_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${generated}/${name};${the_INCLUDES}>")
    target_compile_definitions(${name} PRIVATE ${the_DEFINES})
    target_link_libraries(${name} PUBLIC ${the_USES})

    file(GLOB headers ${the_HEADERS})
    install(TARGETS ${name} EXPORT libraries INCLUDES DESTINATION include)
    install(FILES ${headers} DESTINATION include)
    install(FILES ${SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package})
endfunction()

# copy_without(FROM TO MACRO...) copies a header of options, less the lines that define the macros.
function(copy_without from to)
    list(JOIN ARGN "|" macros)
    file(READ ${SOURCES}/${from} text)
    string(REGEX REPLACE "#define +(${macros})( [^\n]*)?\n" "" text "${text}")
    file(GENERATE OUTPUT ${generated}/${to} CONTENT "${text}")
endfunction()

include(formats.cmake)
include(sdl.cmake)
include(text.cmake)

# These are headers alone, and the same for every platform.
install(DIRECTORY /usr/include/cglm /usr/include/stb DESTINATION include)
install(FILES /usr/share/doc/libcglm-dev/copyright DESTINATION licences RENAME cglm)
install(FILES /usr/share/doc/libstb-dev/copyright DESTINATION licences RENAME stb)

add_library(core INTERFACE)
target_link_libraries(core INTERFACE cjson png jpeg exif lcms expat)
add_library(shell INTERFACE)
if(WIN32)
    target_link_libraries(shell INTERFACE mingw32) # It calls SDL's WinMain, so it comes before SDL.
endif()
target_link_libraries(shell INTERFACE sdl_image sdl_ttf fribidi unibreak zip zlib
    ${opengl_loader})
install(TARGETS core shell EXPORT libraries)
install(EXPORT libraries NAMESPACE port_libraries:: FILE port_libraries-config.cmake
    DESTINATION lib/cmake/port_libraries)
