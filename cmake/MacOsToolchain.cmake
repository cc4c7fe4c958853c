# For the apps that are given away: both kinds of processor, and the oldest macOS whose C++ library has std::pmr.
# store/Info.plist names the same version. Other systems ignore these.
set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "")
set(CMAKE_OSX_DEPLOYMENT_TARGET 14.0 CACHE STRING "")
