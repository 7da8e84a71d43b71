pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(test_support PUBLIC azimuth_core PkgConfig::CMOCKA)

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
foreach(program test_picture test_reload test_scene test_time)
    target_link_libraries(${program} PRIVATE azimuth_shell)
endforeach()
set_tests_properties(picture PROPERTIES ${with_driver})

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

add_test(NAME commands COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:azimuth>)
add_test(NAME window COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window.sh $<TARGET_FILE:azimuth>)
add_test(NAME layers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh ${PROJECT_SOURCE_DIR}/src)
set_tests_properties(commands window PROPERTIES ${with_driver})
set_tests_properties(window PROPERTIES SKIP_RETURN_CODE 77)

# Only to end a hang.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 900)
