# Replays the small inputs. The script `run` builds the same readers with libFuzzer.
set(cli ${PROJECT_SOURCE_DIR}/cli)
add_executable(fuzz_replay replay.cpp readers.cpp ${cli}/puzzle/file.cpp)
target_include_directories(fuzz_replay PRIVATE ${cli})
target_link_libraries(fuzz_replay PRIVATE lodestar_checked)
lodestar_start_precompiled(fuzz_replay)
add_test(NAME fuzz/replay COMMAND fuzz_replay ${CMAKE_CURRENT_SOURCE_DIR}/inputs)
set_tests_properties(fuzz/replay PROPERTIES LABELS needs:fuzz_replay)
