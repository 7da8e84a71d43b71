pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_link_options(${link_without_lto})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
list(FILTER support_sources EXCLUDE REGEX "rig\\.c$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -Wall -Wextra -Wno-missing-field-initializers
    $<$<BOOL:${AZIMUTH_WERROR}>:-Werror>)
target_link_libraries(test_support PUBLIC azimuth_core PkgConfig::CMOCKA)

# The helpers that need SDL.
file(GLOB rig_sources CONFIGURE_DEPENDS support/*rig.c)
add_library(test_rig STATIC ${rig_sources})
target_compile_definitions(test_rig PUBLIC DATA_FOLDER="${AZIMUTH_DATA}")
target_link_libraries(test_rig PUBLIC test_support azimuth_shell)

# A test is named after its path, and labelled with its top folder: unit/world/test_walk.c is the
# test unit/world/walk, and the program unit_world_walk. The time limit is only to end a hang.
function(azimuth_test source)
    string(REGEX REPLACE "test_|\\.c$|\\.sh$" "" name ${source})
    string(REGEX MATCH "^[a-z]+" label ${source})
    string(REPLACE "/" "_" program ${name})
    if(source MATCHES "\\.sh$")
        add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${source} $<TARGET_FILE:azimuth>)
    else()
        add_executable(${program} ${source})
        target_link_libraries(${program} PRIVATE test_support)
        add_test(NAME ${name} COMMAND ${program})
    endif()
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 900 SKIP_RETURN_CODE 77)
    if(source MATCHES "^(unit/(content|profile|render|audio|ui|editor|app|cli)/|formats/test_formats|unit/map/edit).*c$")
        target_link_libraries(${program} PRIVATE test_rig)
    endif()
    # Graphics drivers keep memory until they are unloaded, which hides whose it was. So the tests
    # that load one do not look for leaks; the others do.
    file(STRINGS ${source} loads_driver REGEX "rig\\.h|az_window_open|support/.*\\.sh")
    if(loads_driver)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")
    endif()
endfunction()

# Only these folders, since web/ holds npm's packages, whose scripts must never be taken for tests.
foreach(folder formats levels project unit window)
    list(APPEND test_patterns ${folder}/test_*.c ${folder}/*.sh)
endforeach()
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${test_patterns})
foreach(source ${test_sources})
    azimuth_test(${source})
endforeach()
# The longest start first, so that no core waits for them at the end.
set_tests_properties(levels/campaign unit/app/allocation project/install window/sharing PROPERTIES COST 30)
target_link_options(unit_app_allocation PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)

# Builds one more object type into a test, as docs/scripting.md says to: its file, and one line in
# the registry. The test's own copy of the registry then takes the place of the library's.
function(add_object_type program name source)
    set(registry ${PROJECT_SOURCE_DIR}/src/objects/registry)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${program}_include)
    file(READ ${registry}.h header)
    string(REPLACE "#define AZ_TYPES(X) \\\n" "#define AZ_TYPES(X) \\\n    X(${name}) \\\n" header "${header}")
    file(GENERATE OUTPUT ${folder}/objects/registry.h CONTENT "${header}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${registry}.h)
    add_library(${program}_type OBJECT ${source} ${registry}.c)
    target_include_directories(${program}_type BEFORE PRIVATE ${folder})
    target_compile_options(${program}_type PRIVATE ${warnings})
    target_link_libraries(${program}_type PRIVATE azimuth_core)
    target_link_libraries(${program} PRIVATE ${program}_type)
endfunction()
add_object_type(formats_bumper bumper formats/1/bumper.c)

# The manual's example is the first block of C on its page.
set(manual ${PROJECT_SOURCE_DIR}/docs/scripting.md)
file(READ ${manual} page)
string(REGEX MATCH "```c\n([^`]*)```" block "${page}")
file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/manual_example.c CONTENT "${CMAKE_MATCH_1}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
add_object_type(project_scripting spring ${CMAKE_CURRENT_BINARY_DIR}/manual_example.c)

# Without the fuzzer they are still compiled, so that they keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source ${fuzz_sources})
    get_filename_component(program ${source} NAME_WE)
    if(AZIMUTH_FUZZ)
        add_executable(${program} ${source})
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${program} OBJECT ${source})
    endif()
    target_link_libraries(${program} PRIVATE test_support)
endforeach()
target_sources(fuzz_picture PRIVATE ${PROJECT_SOURCE_DIR}/src/render/rasterize.c)
target_link_libraries(fuzz_picture PRIVATE PkgConfig::SHELL_DEPS)
foreach(name pack pack_list zip)
    target_sources(fuzz_pack PRIVATE ${PROJECT_SOURCE_DIR}/src/content/${name}.c)
endforeach()
target_link_libraries(fuzz_pack PRIVATE PkgConfig::SHELL_DEPS)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
foreach(source ${bench_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE test_support $<$<STREQUAL:${name},soak>:test_rig>)
endforeach()

add_executable(audit levels/audit.c)
target_link_libraries(audit PRIVATE test_support)
