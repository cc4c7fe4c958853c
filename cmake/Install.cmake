# The install component "engine": what a game outside this project is built with. See docs/making-a-game.md.
set(component COMPONENT engine)

get_directory_property(layers DIRECTORY src/engine BUILDSYSTEM_TARGETS)
set(libraries glm stb cgif nanosvg tinyobjloader vorbis miniaudio box2d bullet mbedtls)
if(EMSCRIPTEN)
    list(APPEND libraries openal)
else()
    list(APPEND libraries curl)
endif()
# A game may well have a glm or a box2d of its own.
foreach(library IN LISTS libraries)
    set_target_properties(${library} PROPERTIES EXPORT_NAME kiln_${library})
endforeach()
install(TARGETS ${layers} ${libraries} kiln_host kiln_host_common kiln_network kiln_warnings EXPORT KilnTargets
    ARCHIVE DESTINATION lib/kiln ${component} INCLUDES DESTINATION include/kiln)
if(TARGET kiln_ice)
    install(TARGETS kiln_ice EXPORT KilnTargets LIBRARY DESTINATION lib/kiln ${component})
endif()
install(EXPORT KilnTargets DESTINATION share/kiln/cmake ${component})

# The headers that a game includes. What they include is installed with them, and the rest is private.
set(wanted
    app/app.h app/headless_game.h app/screen_game.h
    assets/model.h
    audio/jukebox.h
    core/exact_math.h core/hash.h core/random.h
    gfx/device.h gfx/gpu_assets.h
    net/rollback/rollback_session.h
    physics2d/world.h
    physics3d/world.h
    platform/network.h
    recordings/decoder.h
    save/saved_format.h
    scene/camera.h scene/scene.h
    share/clip_recorder.h share/code_entry.h share/link.h share/room_flags.h share/shared_file.h
    sprites/sprite_batch.h sprites/sprite_sheet.h
    ui/column.h ui/painter.h ui/placard.h)
while(wanted)
    list(POP_FRONT wanted header)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES src/engine/${header} DESTINATION include/kiln/engine/${folder} ${component})

    file(STRINGS src/engine/${header} includes REGEX "^#include .engine/")
    list(TRANSFORM includes REPLACE "#include .engine/(.*).$" "\\1")
    list(APPEND wanted ${includes})
    list(REMOVE_ITEM wanted ${installed})
    list(REMOVE_DUPLICATES wanted)
endwhile()
install(DIRECTORY ${glm_SOURCE_DIR}/glm DESTINATION include/kiln ${component})

install(FILES cmake/KilnConfig.cmake cmake/Game.cmake cmake/OpenAlSoft.cmake cmake/WritePack.cmake
    cmake/WriteSite.cmake    cmake/windows.manifest DESTINATION share/kiln/cmake ${component})
install(DIRECTORY assets/engine assets/fonts assets/online DESTINATION share/kiln/assets ${component})
install(DIRECTORY shaders/engine DESTINATION share/kiln/shaders ${component})
install(DIRECTORY web DESTINATION share/kiln ${component} PATTERN landing EXCLUDE PATTERN tsconfig* EXCLUDE)
install(DIRECTORY ${KILN_ONLINE_LICENCES} DESTINATION share/kiln ${component})
install(FILES NOTICES.txt DESTINATION share/kiln ${component})

if(EMSCRIPTEN)
    file(CONFIGURE OUTPUT generated/Toolchain.cmake @ONLY CONTENT [[
# Builds a web game with this engine, and with the Emscripten that built the engine.
include("@EMSCRIPTEN_ROOT_PATH@/cmake/Modules/Platform/Emscripten.cmake")
set(Kiln_DIR "${CMAKE_CURRENT_LIST_DIR}" CACHE PATH "")
]])
    install(FILES ${PROJECT_BINARY_DIR}/generated/Toolchain.cmake DESTINATION share/kiln/cmake ${component})
endif()
