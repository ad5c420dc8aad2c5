# An installed library cannot bring a sanitizer's runtime along.
if(NOT REGIONFUZZ_SANITIZE)
  add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh
    ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
endif()
