cmake_minimum_required(VERSION 3.20)
project(azimuth VERSION 0.2.0 LANGUAGES C)

option(AZIMUTH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(AZIMUTH_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(AZIMUTH_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(AZIMUTH_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests; the ports have their own" ON)

# A source file whose name ends in a platform's suffix is built only for that platform.
if(EMSCRIPTEN)
    set(port web)
    set(foreign_suffixes "linux|windows|desktop")
elseif(WIN32)
    set(port windows)
    set(foreign_suffixes "linux|web|posix")
else()
    set(foreign_suffixes "windows|web")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A replay must come out the same however the compiler inlines, so no fused multiply-add.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(AZIMUTH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()
if(AZIMUTH_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(AZIMUTH_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Initialisers may leave trailing fields zero: that is how descriptions take their defaults.
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2 -Wundef
    -Wvla -Wcast-qual -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
    $<$<BOOL:${AZIMUTH_WERROR}>:-Werror>)

if(port)
    # What ports/libraries installed, in CMAKE_FIND_ROOT_PATH.
    find_package(port_libraries CONFIG REQUIRED)
    set(core_libraries port_libraries::core)
    set(shell_libraries port_libraries::shell)
else()
    find_package(Threads REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(CORE_DEPS REQUIRED IMPORTED_TARGET libcjson libpng libjpeg libexif lcms2 expat)
    pkg_check_modules(SHELL_DEPS REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf fontconfig fribidi
        harfbuzz libunibreak libzip zlib glew cglm)
    set(core_libraries PkgConfig::CORE_DEPS Threads::Threads m)
    set(shell_libraries PkgConfig::SHELL_DEPS)
endif()

# stb is headers only, so its code is compiled here. Newer releases keep the resizer under deprecated/.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(STB_RESIZE_DIR stb_image_resize.h PATH_SUFFIXES stb stb/deprecated deprecated REQUIRED)
file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_resize.h>\n")
add_library(stb_code STATIC ${PROJECT_BINARY_DIR}/stb.c)
# Its resizer asserts that weights sum to nearly 1 before it makes them do so, and ours need not.
target_compile_definitions(stb_code PRIVATE NDEBUG STB_IMAGE_IMPLEMENTATION STBI_ONLY_BMP STBI_ONLY_GIF
    STB_IMAGE_RESIZE_IMPLEMENTATION)
target_include_directories(stb_code SYSTEM PUBLIC ${STB_INCLUDE_DIR} ${STB_RESIZE_DIR})
target_compile_options(stb_code PRIVATE -O2 -fno-sanitize=all)

function(azimuth_library name)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "(/main|_(${foreign_suffixes}))\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC src)
    target_compile_options(${name} PRIVATE ${warnings})
endfunction()

# The core is the whole simulation. It cannot see SDL or OpenGL.
azimuth_library(azimuth_core base document geometry image world sight physics objects atlas map game solve)
target_link_libraries(azimuth_core PUBLIC ${core_libraries} PRIVATE stb_code)

azimuth_library(azimuth_shell profile content render audio ui editor app cli)
target_link_libraries(azimuth_shell PUBLIC azimuth_core ${shell_libraries})

add_executable(azimuth src/cli/main.c)
target_compile_definitions(azimuth PRIVATE AZ_VERSION="${PROJECT_VERSION}")
target_compile_options(azimuth PRIVATE ${warnings})
target_link_libraries(azimuth PRIVATE azimuth_shell)

# Geometry is many small functions, and inlining them across files saves a fifth of a frame's work.
# The libraries keep ordinary code too, so that the tests link quickly.
if(NOT port AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    foreach(target azimuth_core azimuth_shell azimuth)
        target_compile_options(${target} PRIVATE -flto -ffat-lto-objects)
    endforeach()
    target_link_options(azimuth PRIVATE -flto=auto)
    set(link_without_lto -fno-lto)
endif()

# The game finds its data beside the program. Links, not copies, so that an edit shows on reload.
set(AZIMUTH_DATA ${PROJECT_BINARY_DIR}/share/azimuth-puzzle)
find_file(AZIMUTH_FONT NAMES Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter truetype/inter inter truetype/dejavu dejavu dejavu-sans-fonts TTF
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT AZIMUTH_FONT)
    message(FATAL_ERROR "No font: install Inter (fonts-inter) or DejaVu Sans, or set AZIMUTH_FONT.")
endif()
file(MAKE_DIRECTORY ${AZIMUTH_DATA})
file(CREATE_LINK ${AZIMUTH_FONT} ${AZIMUTH_DATA}/font SYMBOLIC)
foreach(folder assets maps shaders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${AZIMUTH_DATA}/${folder} SYMBOLIC)
endforeach()

if(port)
    add_subdirectory(ports/${port})
else()
    add_subdirectory(packaging)
    if(BUILD_TESTING)
        # There are many programs to link, and mold is much the quickest.
        include(CheckLinkerFlag)
        check_linker_flag(C -fuse-ld=mold has_mold)
        add_link_options($<$<BOOL:${has_mold}>:-fuse-ld=mold>)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
