pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_link_options(${link_without_lto})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
list(FILTER support_sources EXCLUDE REGEX "/rig\\.c$")
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(test_support PUBLIC azimuth_core PkgConfig::CMOCKA)

add_library(test_rig STATIC support/rig.c)
target_compile_definitions(test_rig PRIVATE DATA_FOLDER="${AZIMUTH_DATA}")
target_link_libraries(test_rig PUBLIC test_support azimuth_shell)

# Graphics drivers keep memory until they are unloaded, which hides whose it was. So the tests that
# load one do not look for leaks; the others do.
set(with_driver ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0")

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${test_sources})
    get_filename_component(program ${source} NAME_WE)
    string(REPLACE "test_" "" name ${program})
    add_executable(${program} ${source})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${program})
endforeach()
foreach(program test_allocation test_app test_picture test_editor test_formats
        test_profile test_scene test_sound test_time)
    target_link_libraries(${program} PRIVATE test_rig)
endforeach()
target_link_options(test_allocation PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
set_tests_properties(allocation app editor picture PROPERTIES ${with_driver})

# Hours of random play are a test of their own, and the longest, so it starts first.
add_test(NAME chance COMMAND test_levels)
set_tests_properties(chance PROPERTIES ENVIRONMENT "AZIMUTH_TEST_FILTER=a_minute_*" COST 100)
set_tests_properties(levels PROPERTIES ENVIRONMENT "AZIMUTH_TEST_FILTER=each_*")

# Without the fuzzer they are still compiled, so that they keep up with the code.
foreach(program fuzz_map fuzz_replay)
    if(AZIMUTH_FUZZ)
        add_executable(${program} fuzz/${program}.c)
        target_link_options(${program} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${program} OBJECT fuzz/${program}.c)
    endif()
    target_link_libraries(${program} PRIVATE test_support)
endforeach()

add_executable(bench_ticks bench/ticks.c)
target_link_libraries(bench_ticks PRIVATE test_support)
add_executable(soak bench/soak.c)
target_link_libraries(soak PRIVATE test_rig)

foreach(script commands editing first_game install wayland window)
    add_test(NAME ${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:azimuth>)
    set_tests_properties(${script} PROPERTIES ${with_driver} SKIP_RETURN_CODE 77)
endforeach()
add_test(NAME layers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_SOURCE_DIR}/src)

# Only to end a hang.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 900)
