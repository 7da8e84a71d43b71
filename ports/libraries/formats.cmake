# The libraries that read and write files: JSON, XML, zip, PNG, JPEG, Exif and colour profiles.

library(cjson cjson FILES cJSON.c HEADERS cJSON.h)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)

file(CONFIGURE OUTPUT ${generated}/expat/expat_config.h CONTENT "")
library(expat expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
    HEADERS expat/lib/expat*.h
    DEFINES BYTEORDER=1234 XML_DTD XML_GE=1 XML_NS XML_CONTEXT_BYTES=1024
        $<$<BOOL:${EMSCRIPTEN}>:XML_DEV_URANDOM>)
target_compile_definitions(expat PUBLIC XML_STATIC)

library(zlib zlib FILES *.c EXCEPT "gz.*|infback" HEADERS zlib.h zconf.h INCLUDES .)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/png/pnglibconf.h COPYONLY)
library(png libpng1.6 FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h USES zlib UNITY)
install(FILES ${generated}/png/pnglibconf.h DESTINATION include)

function(configure_jpeg)
    set(JPEG_LIB_VERSION 62)
    set(VERSION 2.1)
    set(LIBJPEG_TURBO_VERSION_NUMBER 2001000)
    set(BITS_IN_JSAMPLE 8)
    set(D_ARITH_CODING_SUPPORTED ON)
    set(MEM_SRCDST_SUPPORTED ON)
    set(INLINE inline)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    foreach(header jconfig.h jconfigint.h jversion.h)
        configure_file(${SOURCES}/libjpeg-turbo/${header}.in ${generated}/jpeg/${header})
    endforeach()
endfunction()
configure_jpeg()
# The decoder only. The files that end in 565 and ext are included by others.
library(jpeg libjpeg-turbo
    FILES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c jsimd_none.c jutils.c
    EXCEPT ".*565|.*ext|.*-tj|jdatadst|jdtrans" HEADERS jpeglib.h jerror.h jmorecfg.h)
install(FILES ${generated}/jpeg/jconfig.h DESTINATION include)

file(CONFIGURE OUTPUT ${generated}/exif/config.h CONTENT "")
file(CONFIGURE OUTPUT ${generated}/exif/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
library(exif libexif FILES libexif/*.c libexif/*/*.c INCLUDES .
    DEFINES GETTEXT_PACKAGE="libexif" NO_VERBOSE_TAG_STRINGS NO_VERBOSE_TAG_DATA)
install(DIRECTORY ${SOURCES}/libexif/libexif ${generated}/exif/libexif DESTINATION include
    FILES_MATCHING PATTERN *.h)

library(lcms lcms2 FILES src/*.c EXCEPT "cmscam02|cmscgats|cmsps2|cmssm" HEADERS include/lcms2.h
    INCLUDES include DEFINES $<$<BOOL:${EMSCRIPTEN}>:CMS_NO_PTHREADS>)

function(configure_zip)
    set(ZIP_STATIC ON)
    set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
    set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
    foreach(bits 8 16 32 64)
        set(ZIP_INT${bits}_T int${bits}_t)
        set(ZIP_UINT${bits}_T uint${bits}_t)
    endforeach()
    foreach(feature FILENO FSEEKO FTELLO SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL STDBOOL_H
            STRINGS_H UNISTD_H)
        set(HAVE_${feature} ON)
    endforeach()
    set(SIZEOF_OFF_T 8)
    set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
    configure_file(${SOURCES}/libzip/cmake-config.h.in ${generated}/zip/config.h)
    configure_file(${SOURCES}/libzip/cmake-zipconf.h.in ${generated}/zip/zipconf.h)

    # Each error's kind and message are in a comment beside its number.
    file(STRINGS ${SOURCES}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
    list(TRANSFORM errors REPLACE ".*/\\* (.) (.*[^ ]) +\\*/" "\"\\2\"" OUTPUT_VARIABLE messages)
    list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE kinds)
    list(LENGTH errors count)
    list(JOIN messages ", " messages)
    list(JOIN kinds ", " kinds)
    file(CONFIGURE OUTPUT ${generated}/zip/errors.c CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@messages@};
const int _zip_err_type[] = {@kinds@};
const int _zip_nerr_str = @count@;
]])
endfunction()
configure_zip()
if(WIN32)
    set(other_platforms "mkstempm|stdio_named|unix")
else()
    set(other_platforms "win32")
endif()
library(zip libzip FILES lib/*.c EXCEPT ".*(crypto|aes|bzip2|xz|uwp|${other_platforms}).*"
    HEADERS lib/zip.h INCLUDES lib DEFINES _FILE_OFFSET_BITS=64 USES zlib)
target_sources(zip PRIVATE ${generated}/zip/errors.c)
install(FILES ${generated}/zip/zipconf.h DESTINATION include)
