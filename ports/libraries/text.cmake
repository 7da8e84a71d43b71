# The libraries that break, order, shape and draw text.

# TrueType and OpenType outlines, with the hinters that Debian's own FreeType has.
file(STRINGS ${SOURCES}/freetype/include/freetype/config/ftmodule.h modules
    REGEX "^FT_USE_MODULE.* (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth)_")
list(JOIN modules "\n" modules)
file(CONFIGURE OUTPUT ${generated}/freetype/freetype/config/ftmodule.h CONTENT "@modules@\n")
copy_without(freetype/include/freetype/config/ftoption.h freetype/freetype/config/ftoption.h
    "FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|ADOBE_GLYPH_LIST|MAC_FONTS|INCREMENTAL|SVG)")
set(parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
    base/ftsystem autofit/autofit cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt
    smooth/smooth truetype/truetype)
list(TRANSFORM parts REPLACE "(.+)" "src/\\1.c")
library(freetype freetype FILES ${parts} INCLUDES include DEFINES FT2_BUILD_LIBRARY)

# HB_LEAN leaves shaping whole, but for fractions. On Windows, the game also asks HarfBuzz which
# characters the installed fonts have.
file(CONFIGURE OUTPUT ${generated}/harfbuzz/config-override.h CONTENT [[
#undef HB_NO_OT_SHAPE_FRACTIONS
#ifdef _WIN32
#undef HB_NO_ERRNO
#undef HB_NO_FACE_COLLECT_UNICODES
#undef HB_NO_MMAP
#undef HB_NO_OPEN
#endif
]])
library(harfbuzz harfbuzz FILES src/harfbuzz.cc HEADERS src/hb*.h INCLUDES src
    DEFINES HAVE_FREETYPE HAVE_CONFIG_OVERRIDE_H HB_LEAN HB_NO_AAT HB_NO_BORING_EXPANSION HB_NO_OT_FONT
        $<$<BOOL:${EMSCRIPTEN}>:HB_NO_MT>
    USES freetype)
# With these it needs no C++ runtime.
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)

library(sdl_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h DEFINES TTF_USE_HARFBUZZ=1 USES harfbuzz sdl)

set(SIZEOF_INT 4)
configure_file(${SOURCES}/fribidi/lib/fribidi-config.h.in ${generated}/fribidi/fribidi-config.h)
library(fribidi fribidi
    FILES lib/fribidi.c lib/fribidi-bidi*.c lib/fribidi-brackets.c lib/fribidi-mirroring.c lib/fribidi-run.c
        lib/fribidi-arabic.c lib/fribidi-joining*.c lib/fribidi-shape.c
    HEADERS lib/fribidi*.h INCLUDES lib DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC FRIBIDI_LIB_STATIC)
install(FILES ${generated}/fribidi/fribidi-config.h DESTINATION include)

library(unibreak libunibreak FILES src/linebreak*.c src/unibreak*.c src/eastasianwidthdef.c
    HEADERS src/linebreak.h src/unibreakbase.h)
