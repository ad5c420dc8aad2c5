find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(REGIONFUZZ_LIT NAMES lit llvm-lit
  HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# regionfuzz_unit_test(<name> <source>... [LINK <target>...]) declares a
# GoogleTest program and runs it under CTest.
function(regionfuzz_unit_test name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  regionfuzz_program(${name} ${ARG_UNPARSED_ARGUMENTS}
    LINK ${ARG_LINK} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt
  ${PROJECT_SOURCE_DIR}/properties/suites/CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(dir ${list} DIRECTORY)
  file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${dir})
  add_subdirectory(${dir} ${PROJECT_BINARY_DIR}/${relative})
endforeach()
