cmake_minimum_required(VERSION 3.25)
project(Firefly LANGUAGES CXX)

find_package(Kiln REQUIRED)
kiln_game(firefly TITLE "Firefly" MAIN firefly.cpp USES kiln_app COLOURS "#101a2e" "#ffe66b")
