# kiln_game(<name> TITLE <text> MAIN <file> USES <layers...> [COLOURS <backdrop> <accent>] [TESTS <game>])
#
# Desktop: bin/<name>, which finds assets/ and shaders/ beside itself.
# Web: site/<name>/, a self-contained folder with the page, the program and its packed files.
# A program that TESTS a game has that game's files, and its page goes to test_site/, which is not shipped.
function(kiln_game name)
    cmake_parse_arguments(ARG "" "TITLE;MAIN;TESTS" "USES;COLOURS" ${ARGN})
    # Those of the loading screen.
    list(APPEND ARG_COLOURS "#1a1a24" "#ffffff")
    list(GET ARG_COLOURS 0 backdrop)
    list(GET ARG_COLOURS 1 accent)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/${ARG_MAIN})
    target_link_libraries(${name} PRIVATE ${ARG_USES} kiln_host kiln_warnings)
    if(EMSCRIPTEN AND ARG_TESTS)
        kiln_web_site(${name} "${ARG_TITLE}" ${ARG_TESTS} test_site)
    elseif(EMSCRIPTEN)
        kiln_web_site(${name} "${ARG_TITLE}" ${name} site)
    else()
        foreach(folder assets shaders)
            file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
            file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder} SYMBOLIC)
        endforeach()
    endif()
endfunction()

function(kiln_web_site name title game sites)
    set(site ${PROJECT_BINARY_DIR}/${sites}/${name})

    foreach(folder assets/engine assets/fonts assets/${game} shaders/engine shaders/${game})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
        set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${files})
        target_link_options(${name} PRIVATE "SHELL:--preload-file \"${PROJECT_SOURCE_DIR}/${folder}@/${folder}\"")
    endforeach()

    set_target_properties(${name} PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${name})
    target_link_options(${name} PRIVATE
        -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=ccall
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
        -sSTACK_SIZE=1MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB)

    # itch.io compresses .pck files on the way out, and perhaps not .data.
    add_custom_command(TARGET ${name} POST_BUILD
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${name}
        COMMAND ${CMAKE_COMMAND} -E copy game.js game.wasm ${site}
        COMMAND ${CMAKE_COMMAND} -E copy game.data ${site}/game.pck
        COMMAND ${CMAKE_COMMAND} -Dsite=${site} -P ${PROJECT_SOURCE_DIR}/cmake/WritePage.cmake
        VERBATIM)

    # The size is known only after linking.
    string(CONCAT bytes @ bytes @)
    set(page ${PROJECT_BINARY_DIR}/bin/${name}/index.html)
    configure_file(${PROJECT_SOURCE_DIR}/web/index.html ${page} @ONLY)
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${page})
    configure_file(${PROJECT_SOURCE_DIR}/assets/${game}/images/icon.png ${site}/icon.png COPYONLY)
    configure_file(${PROJECT_SOURCE_DIR}/NOTICES.txt ${site}/NOTICES.txt COPYONLY)
    file(GLOB shell CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.js ${PROJECT_SOURCE_DIR}/web/*.css)
    foreach(file IN LISTS shell)
        configure_file(${file} ${site}/ COPYONLY)
    endforeach()
endfunction()
