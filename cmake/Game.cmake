# kiln_game(<name> TITLE <text> MAIN <file> USES <layers...>
#           [ONLINE] [LATER <regex>] [COLOURS <backdrop> <accent>] [WINDOWS_ICON <file>] [TESTS <game>])
#
# Paths are from the project's root, where assets/<name> and shaders/<name> hold the game's own files.
# Desktop: bin/<name>, which finds assets/ and shaders/ beside itself, and an install component <name>.
# Web: site/<name>/, a self-contained folder with the page, the program and its packed files.
# A game that goes ONLINE can call kiln::createNetwork, and carries servers.txt. No other has any part of that.
# A page starts without the files whose places, such as assets/a/b.svg, match LATER; see Files::complete.
# A program that TESTS a game has that game's files. It is not installed, and its page goes to test_site/.
function(kiln_game name)
    cmake_parse_arguments(ARG "ONLINE" "TITLE;MAIN;LATER;WINDOWS_ICON;TESTS" "USES;COLOURS" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH engine)
    set(title "${ARG_TITLE}")
    set(game ${name})
    if(ARG_TESTS)
        set(game ${ARG_TESTS})
    endif()
    set(icon ${PROJECT_SOURCE_DIR}/assets/${game}/images/icon.png)
    file(GLOB folders ${engine}/assets/engine ${engine}/assets/fonts ${engine}/shaders/engine
        ${PROJECT_SOURCE_DIR}/assets/${game} ${PROJECT_SOURCE_DIR}/shaders/${game})

    add_executable(${name} ${PROJECT_SOURCE_DIR}/${ARG_MAIN})
    target_link_libraries(${name} PRIVATE ${ARG_USES} kiln_host kiln_warnings)
    if(ARG_ONLINE)
        kiln_link_network()
    endif()
    if(EMSCRIPTEN)
        kiln_link_needed_decoders()
        kiln_web_site()
    else()
        kiln_desktop_program()
    endif()
    if(NOT EMSCRIPTEN AND NOT ARG_TESTS)
        kiln_install_program()
    endif()
endfunction()

# The functions below are parts of kiln_game, and read its variables.

# Such as assets/lava, which is where the game looks for it.
function(kiln_place_of folder result)
    string(REGEX MATCH "[^/]+/[^/]+$" place "${folder}")
    set(${result} ${place} PARENT_SCOPE)
endfunction()

function(kiln_link_network)
    target_link_libraries(${name} PRIVATE kiln_network)
    if(NOT EMSCRIPTEN)
        set(folders ${folders} ${engine}/assets/online PARENT_SCOPE)
    endif()
    if(TARGET kiln_ice)
        add_dependencies(${name} kiln_ice)
        set_target_properties(${name} PROPERTIES BUILD_RPATH $<TARGET_FILE_DIR:kiln_ice>)
    endif()
endfunction()

function(kiln_desktop_program)
    set(bin ${CMAKE_BINARY_DIR}/bin)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${bin})
    foreach(kind assets shaders)
        # Links must not be made through a link, which would put them among the sources.
        if(IS_SYMLINK ${bin}/${kind})
            file(REMOVE ${bin}/${kind})
        endif()
        file(MAKE_DIRECTORY ${bin}/${kind})
    endforeach()
    foreach(folder IN LISTS folders)
        kiln_place_of(${folder} place)
        if(CMAKE_HOST_WIN32)
            add_custom_command(TARGET ${name} POST_BUILD VERBATIM
                COMMAND ${CMAKE_COMMAND} -E copy_directory ${folder} ${bin}/${place})
        else()
            file(CREATE_LINK ${folder} ${bin}/${place} SYMBOLIC)
        endif()
    endforeach()

    if(WIN32)
        set(resources ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
        set(lines "1 24 \"${engine}/cmake/windows.manifest\"\n")
        if(ARG_WINDOWS_ICON)
            string(APPEND lines "1 ICON \"${PROJECT_SOURCE_DIR}/${ARG_WINDOWS_ICON}\"\n")
        endif()
        file(CONFIGURE OUTPUT ${resources} CONTENT "${lines}")
        target_sources(${name} PRIVATE ${resources})
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
        target_link_options(${name} PRIVATE -static)
    endif()
endfunction()

# lib/kiln/<name> is a portable folder. Libraries put in its lib/ are used before the system's.
function(kiln_install_program)
    set(to DESTINATION lib/kiln/${name} COMPONENT ${name})
    set_target_properties(${name} PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@executable_path/../Frameworks;@executable_path/lib,$ORIGIN/lib>")
    install(TARGETS ${name} RUNTIME ${to})
    foreach(folder IN LISTS folders)
        kiln_place_of(${folder} place)
        install(DIRECTORY ${folder}/ DESTINATION lib/kiln/${name}/${place} COMPONENT ${name})
    endforeach()

    set(made ${CMAKE_CURRENT_BINARY_DIR}/${name}_install)
    file(CONFIGURE OUTPUT ${made}/.itch.toml
        CONTENT "[[actions]]\nname = \"play\"\npath = \"${name}${CMAKE_EXECUTABLE_SUFFIX}\"\n")
    install(FILES ${made}/.itch.toml ${icon} ${engine}/NOTICES.txt ${to})
    if(ARG_ONLINE)
        install(DIRECTORY ${KILN_ONLINE_LICENCES}/ DESTINATION lib/kiln/${name}/licences COMPONENT ${name})
    endif()
    if(ARG_ONLINE AND TARGET kiln_ice)
        install(FILES $<TARGET_FILE:kiln_ice> DESTINATION lib/kiln/${name}/$<$<NOT:$<PLATFORM_ID:Windows>>:lib>
            COMPONENT ${name})
    endif()
    if(LINUX)
        file(CREATE_LINK ../lib/kiln/${name}/${name} ${made}/${name} SYMBOLIC)
        install(FILES ${made}/${name} DESTINATION bin COMPONENT ${name})
    endif()
endfunction()

# A page's files are fixed when it is built, so it need download no decoder that none of them uses.
function(kiln_link_needed_decoders)
    list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE recordings CONFIGURE_DEPENDS ${patterns})
    list(FILTER recordings INCLUDE REGEX "\\.(wav|WAV|mp3|MP3|ogg|OGG)$")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recordings})
    foreach(format wav mp3 ogg)
        set(${format} nullptr)
    endforeach()
    foreach(recording IN LISTS recordings)
        # By content, as Decoder::open does: OggS; then RIFF, RIFX, RF64, riff and FORM.
        file(READ ${recording} mark LIMIT 4 HEX)
        if(mark STREQUAL "4f676753")
            set(ogg openOgg)
        elseif(mark MATCHES "52494646|52494658|52463634|72696666|464f524d")
            set(wav openWav)
        else()
            set(mp3 openMp3)
        endif()
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_decoders.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "engine/recordings/decoder.h"
const kiln::Decoders kiln::linkedDecoders{@wav@, @mp3@, @ogg@};
]])
    target_sources(${name} PRIVATE ${source})
endfunction()

function(kiln_web_site)
    list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})

    set(linked ${CMAKE_BINARY_DIR}/bin/${name})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY ${linked})
    target_link_options(${name} PRIVATE
        -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=ccall
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
        -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sFILESYSTEM=0
        -sSTACK_SIZE=1MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB)

    set(site ${CMAKE_BINARY_DIR}/site/${name})
    set(always ALL)
    if(ARG_TESTS)
        set(site ${CMAKE_BINARY_DIR}/test_site/${name})
        set(always)
    endif()
    # Those of the loading screen.
    list(APPEND ARG_COLOURS "#1a1a24" "#ffffff")
    list(GET ARG_COLOURS 0 backdrop)
    list(GET ARG_COLOURS 1 accent)
    file(GLOB shell CONFIGURE_DEPENDS ${engine}/web/*.js ${engine}/web/*.css)
    list(APPEND shell ${icon} ${engine}/NOTICES.txt)
    if(ARG_ONLINE)
        file(GLOB online CONFIGURE_DEPENDS ${engine}/web/online/*.js ${KILN_ONLINE_LICENCES}/*)
        list(APPEND shell ${online} ${engine}/assets/online/servers.txt)
    endif()
    add_custom_command(OUTPUT ${site}/index.html
        COMMAND ${CMAKE_COMMAND} -Dname=${name} "-Dtitle=${title}" "-Dbackdrop=${backdrop}" "-Daccent=${accent}"
            -Dlinked=${linked} "-Dshell=${shell}" -Dtemplates=${engine}/web -Dsite=${site}
            "-Dfolders=${folders}" "-Ddeferred=${ARG_LATER}"
            -P ${engine}/cmake/WriteSite.cmake
        DEPENDS ${name} ${files} ${shell} ${engine}/web/index.html ${engine}/web/manifest.json
            ${engine}/cmake/WritePack.cmake ${engine}/cmake/WriteSite.cmake
        COMMENT "Writing the site of ${name}"
        VERBATIM)
    add_custom_target(${name}_site ${always} DEPENDS ${site}/index.html)
endfunction()
