# The install component "engine": what a game outside this project is built with. See docs/making-a-game.md.
set(component COMPONENT engine)

get_directory_property(layers DIRECTORY src/engine BUILDSYSTEM_TARGETS)
set(libraries glm stb nanosvg tinyobjloader vorbis miniaudio box2d bullet)
if(EMSCRIPTEN)
    list(APPEND libraries sdl2 openal)
endif()
# A game may well have a glm or a box2d of its own.
foreach(library IN LISTS libraries)
    set_target_properties(${library} PROPERTIES EXPORT_NAME kiln_${library})
endforeach()
install(TARGETS ${layers} ${libraries} kiln_host kiln_host_common kiln_warnings EXPORT KilnTargets
    ARCHIVE DESTINATION lib/kiln ${component} INCLUDES DESTINATION include/kiln)
install(EXPORT KilnTargets DESTINATION share/kiln/cmake ${component})

file(GLOB headers RELATIVE ${PROJECT_SOURCE_DIR}/src src/engine/*/*.h)
foreach(header IN LISTS headers)
    file(STRINGS src/${header} private REGEX "// Private to ")
    cmake_path(GET header PARENT_PATH folder)
    if(NOT private)
        install(FILES src/${header} DESTINATION include/kiln/${folder} ${component})
    endif()
endforeach()
install(DIRECTORY ${glm_SOURCE_DIR}/glm DESTINATION include/kiln ${component})

install(FILES cmake/KilnConfig.cmake cmake/Game.cmake cmake/OpenAlSoft.cmake cmake/WriteSite.cmake
    cmake/windows.manifest DESTINATION share/kiln/cmake ${component})
install(DIRECTORY assets/engine assets/fonts DESTINATION share/kiln/assets ${component})
install(DIRECTORY shaders/engine DESTINATION share/kiln/shaders ${component})
install(DIRECTORY web DESTINATION share/kiln ${component} PATTERN landing EXCLUDE PATTERN tsconfig* EXCLUDE)
install(FILES NOTICES.txt DESTINATION share/kiln ${component})

if(EMSCRIPTEN)
    file(CONFIGURE OUTPUT generated/Toolchain.cmake @ONLY CONTENT [[
# Builds a web game with this engine, and with the Emscripten that built the engine.
include("@EMSCRIPTEN_ROOT_PATH@/cmake/Modules/Platform/Emscripten.cmake")
set(Kiln_DIR "${CMAKE_CURRENT_LIST_DIR}" CACHE PATH "")
]])
    install(FILES ${PROJECT_BINARY_DIR}/generated/Toolchain.cmake DESTINATION share/kiln/cmake ${component})
endif()
