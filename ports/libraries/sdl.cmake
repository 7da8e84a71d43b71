# SDL with its picture loader, and OpenGL's loader.

set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic hidapi joystick libm locale
    misc power render sensor sensor/dummy stdlib thread timer video video/dummy)
if(EMSCRIPTEN)
    set(platform emscripten)
    list(APPEND folders loadso/dlopen thread/generic timer/unix)
else()
    set(platform windows)
    list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows haptic/windows
        joystick/hidapi joystick/virtual loadso/windows main/windows thread/windows timer/windows)
    set(extra_files src/thread/generic/SDL_syscond.c)
    set(system_libraries advapi32 dinput8 dxguid gdi32 imm32 ole32 oleaut32 setupapi shell32
        user32 uuid version winmm)
endif()
foreach(part audio filesystem joystick locale misc power video)
    list(APPEND folders ${part}/${platform})
endforeach()
list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)

# The game draws with OpenGL itself, so SDL's renderers go. MinGW-w64 10 lacks Windows.Gaming.Input.
file(COPY ${SOURCES}/libsdl2/include/ DESTINATION ${generated}/sdl FILES_MATCHING PATTERN *.h
    PATTERN SDL_config_${platform}.h EXCLUDE)
copy_without(libsdl2/include/SDL_config_${platform}.h sdl/SDL_config_${platform}.h
    "SDL_VIDEO_RENDER_[A-Z0-9_]+" SDL_VIDEO_VULKAN HAVE_SENSORSAPI_H HAVE_WINDOWS_GAMING_INPUT_H)
# DYNAPI_NEEDS_DLOPEN turns off the table of every function, which would keep them all in the game.
library(sdl libsdl2 FILES ${patterns} ${extra_files} INCLUDES src/video/khronos
    DEFINES SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1 DYNAPI_NEEDS_DLOPEN HAVE_LIBC=1
    USES ${system_libraries})
target_compile_definitions(sdl PUBLIC ${no_intrinsics})
install(DIRECTORY ${generated}/sdl/ DESTINATION include)

# The game decodes every format but SVG itself.
library(sdl_image libsdl2-image FILES IMG*.c HEADERS SDL_image.h
    DEFINES LOAD_SVG SDL_IMAGE_SAVE_JPG=0 SDL_IMAGE_SAVE_PNG=0 USES sdl UNITY)

if(WIN32)
    library(glew glew FILES src/glew.c INCLUDES include USES opengl32)
    target_compile_definitions(glew PUBLIC GLEW_STATIC GLEW_NO_GLU)
    install(FILES ${SOURCES}/glew/include/GL/glew.h DESTINATION include/GL)
    set(opengl_loader glew)
endif()
