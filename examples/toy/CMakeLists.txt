cmake_minimum_required(VERSION 3.25)
project(Toy CXX)
find_package(RegionFuzz REQUIRED)
find_package(rapidcheck REQUIRED)

list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
foreach(part dialect-decls dialect-defs op-decls op-defs)
  add_custom_command(OUTPUT ${part}.inc DEPENDS Toy.td
    COMMAND ${MLIR_TABLEGEN_EXE} -gen-${part} ${includes}
      ${PROJECT_SOURCE_DIR}/Toy.td -o ${part}.inc)
  list(APPEND generated ${PROJECT_BINARY_DIR}/${part}.inc)
endforeach()

add_library(Toy OBJECT Toy.cpp Hoist.cpp Testing.cpp ${generated})
set_target_properties(Toy PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(Toy SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(Toy PUBLIC RegionFuzz::Headers)

# The plugin links no part of regionfuzz: the program supplies it.
add_library(toy-plugin MODULE Plugin.cpp)
set_target_properties(toy-plugin PROPERTIES PREFIX "")
target_link_libraries(toy-plugin Toy)

add_executable(toy-test Test.cpp)
target_link_libraries(toy-test Toy RegionFuzz::Harness rapidcheck)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(toy-fuzzer Fuzzer.cpp)
  target_link_libraries(toy-fuzzer Toy RegionFuzz::Harness -fsanitize=fuzzer)
endif()
