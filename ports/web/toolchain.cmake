# Debian's Emscripten. emcc links, but clang is called directly to compile: emcc takes a third of a
# second to start, which is longer than most files take.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

if(NOT EMSCRIPTEN_CLANG)
    execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    set(EMSCRIPTEN_CLANG "clang-14 ${flags}" CACHE STRING "What emcc runs to compile a file")
endif()
set(CMAKE_C_COMPILE_OBJECT "${EMSCRIPTEN_CLANG} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_CXX_COMPILE_OBJECT ${CMAKE_C_COMPILE_OBJECT})
set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES OFF)
