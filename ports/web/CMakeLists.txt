# The web page. azimuth.wasm is the whole program with its data, azimuth.js is what Emscripten makes
# to run it, and page/ is the rest. The page calls src/app/page_web.h, and only tests run `main`.

set(exports main az_worker_serve az_web_open az_web_frame az_web_resize az_web_note_fullscreen
    az_web_note_other_tab az_web_note_unstored az_web_follow_link az_web_import az_web_type az_web_paste)
list(TRANSFORM exports PREPEND _)
list(JOIN exports "," exports)
set(libraries ${CMAKE_CURRENT_SOURCE_DIR}/imports.js ${CMAKE_CURRENT_SOURCE_DIR}/workers.js)
list(TRANSFORM libraries PREPEND --js-library= OUTPUT_VARIABLE library_options)

set(data_options "SHELL:--embed-file ${AZIMUTH_FONT}@/share/azimuth-puzzle/font")
foreach(folder assets maps shaders)
    list(APPEND data_options
        "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/${folder}@/share/azimuth-puzzle/${folder}'")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    list(APPEND data_files ${files})
endforeach()

target_link_options(azimuth PRIVATE ${library_options} ${data_options}
    -sMODULARIZE -sEXPORT_NAME=createAzimuth -sENVIRONMENT=web,worker -sINVOKE_RUN=0
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS
    -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sDYNAMIC_EXECUTION=0 # The page's content security policy forbids eval.
    -Wl,--wrap=SDL_SetClipboardText)
set_property(TARGET azimuth APPEND PROPERTY LINK_DEPENDS ${libraries} ${data_files})

install(FILES ${PROJECT_BINARY_DIR}/azimuth.js ${PROJECT_BINARY_DIR}/azimuth.wasm worker.js
    ${PROJECT_SOURCE_DIR}/assets/icon.svg DESTINATION .)
install(DIRECTORY page/ DESTINATION . PATTERN *.d.ts EXCLUDE)
