# 64-bit Windows through MinGW, run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# The header-only libraries are the host's. They must come after MinGW's own headers.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include -Wa,-mbig-obj")
set(Boost_INCLUDE_DIR /usr/include)
list(APPEND CMAKE_PREFIX_PATH /usr)
