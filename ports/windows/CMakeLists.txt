# The program for Windows, and what goes in its zip.
set(top ${PROJECT_SOURCE_DIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(side 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${side}.png DEPENDS ${top}/assets/icon.svg VERBATIM
        COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} -o icon-${side}.png ${top}/assets/icon.svg)
    list(APPEND icons icon-${side}.png)
endforeach()
list(TRANSFORM icons PREPEND --raw= OUTPUT_VARIABLE icon_options)
add_custom_command(OUTPUT azimuth.ico DEPENDS ${icons} VERBATIM
    COMMAND ${ICOTOOL} --create -o azimuth.ico ${icon_options})

enable_language(RC)
configure_file(azimuth.manifest azimuth.manifest @ONLY)
configure_file(azimuth.rc azimuth.rc @ONLY)
set_source_files_properties(${here}/azimuth.rc PROPERTIES
    OBJECT_DEPENDS "${here}/azimuth.ico;${here}/azimuth.manifest")
add_library(resources OBJECT ${here}/azimuth.rc)
target_include_directories(resources PRIVATE ${here})
target_sources(azimuth PRIVATE $<TARGET_OBJECTS:resources>)

# MinGW's isfinite also casts its argument to float, in a branch that a double never takes.
foreach(target azimuth_core azimuth_shell)
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
endforeach()

# CRT_glob.o expands *.json, which Windows's shells leave to the program. The stack is Linux's size.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=CRT_glob.o
    OUTPUT_VARIABLE expand_wildcards OUTPUT_STRIP_TRAILING_WHITESPACE)
target_link_options(azimuth PRIVATE -static -s ${expand_wildcards} LINKER:--stack,0x800000)
set_target_properties(azimuth PROPERTIES WIN32_EXECUTABLE ON)

# One field of a program's header says whether it has a console, and so whether a shell waits for
# it. azimuth.com differs only in that, and a shell that is given "azimuth" tries .com first.
set(twin ${PROJECT_BINARY_DIR}/azimuth.com)
add_custom_command(OUTPUT ${twin} DEPENDS azimuth VERBATIM
    COMMAND ${CMAKE_OBJCOPY} --subsystem console $<TARGET_FILE:azimuth> ${twin})
add_custom_target(console_twin ALL DEPENDS ${twin})

set(data share/azimuth-puzzle)
file(REAL_PATH ${AZIMUTH_FONT} font)
install(TARGETS azimuth DESTINATION .)
install(PROGRAMS ${twin} DESTINATION .)
install(DIRECTORY ${top}/assets ${top}/maps ${top}/shaders DESTINATION ${data})
install(FILES ${font} DESTINATION ${data} RENAME font)
install(FILES ${top}/docs/windows.md DESTINATION . RENAME readme.txt)

# tests/windows/run starts it. It is not shipped.
add_executable(system_calls ${top}/tests/windows/system_calls.c $<TARGET_OBJECTS:resources>)
target_compile_options(system_calls PRIVATE ${warnings})
target_link_options(system_calls PRIVATE -static -s)
target_link_libraries(system_calls PRIVATE azimuth_shell)
