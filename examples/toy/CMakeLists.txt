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

add_library(Toy OBJECT Toy.cpp Hoist.cpp Lower.cpp ${generated})
set_target_properties(Toy PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(Toy SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(Toy PUBLIC RegionFuzz::Headers)

add_library(ToyTesting OBJECT Testing.cpp)
set_target_properties(ToyTesting PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(ToyTesting PUBLIC Toy)

# The plugins link no part of regionfuzz: the program supplies it. The first
# tells it nothing of how to generate or run the toy ops.
add_library(toy-plain-plugin MODULE Plugin.cpp)
target_link_libraries(toy-plain-plugin Toy)
add_library(toy-plugin MODULE Plugin.cpp)
target_link_libraries(toy-plugin Toy ToyTesting)
set_target_properties(toy-plain-plugin toy-plugin PROPERTIES PREFIX "")

add_executable(toy-test Test.cpp)
target_link_libraries(toy-test Toy ToyTesting RegionFuzz::Harness rapidcheck)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(toy-fuzzer Fuzzer.cpp)
  target_link_libraries(toy-fuzzer Toy ToyTesting RegionFuzz::Harness
    -fsanitize=fuzzer)
endif()
