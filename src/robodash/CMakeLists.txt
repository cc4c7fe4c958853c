kiln_layer(robodash_gen src/robodash/gen USES kiln_core)
kiln_layer(robodash_sim src/robodash/sim USES robodash_gen kiln_physics2d)
kiln_embed(robodash_sim assets/robodash/tuning.txt robodash_tuning.inc)
kiln_layer(robodash_pilot src/robodash/pilot USES robodash_sim)
kiln_layer(robodash_run src/robodash/run USES robodash_pilot kiln_app)
kiln_layer(robodash_race src/robodash/race USES robodash_run kiln_net)
target_compile_definitions(robodash_race PRIVATE KILN_VERSION="${PROJECT_VERSION}")
kiln_layer(robodash_view src/robodash/view USES robodash_run kiln_sprites)
kiln_layer(robodash_screens src/robodash/screens USES robodash_view robodash_race)
kiln_keep_quick(robodash_sim robodash_pilot)

kiln_game(robodash TITLE "RoboDash" MAIN src/robodash/main.cpp USES robodash_screens ONLINE
    COLOURS "#1e1428" "#5fe3d6" WINDOWS_ICON store/robodash/icon.ico
    LATER "/story/|/sounds/|/music/|/images/(farms|shrines|town|heights|guardians?)(_backdrop|_ground)?\\.")
