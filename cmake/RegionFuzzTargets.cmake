# How this project's libraries and programs are declared.

include(RegionFuzzLayers)

# What every user of our headers needs.
add_library(RegionFuzzBase INTERFACE)
target_compile_features(RegionFuzzBase INTERFACE cxx_std_20)
target_include_directories(RegionFuzzBase INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(RegionFuzzBase SYSTEM INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
  ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_link_libraries(RegionFuzzBase INTERFACE ${REGIONFUZZ_MLIR_LIBRARIES})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)

# GCC has no counters of libFuzzer's kind.
if(REGIONFUZZ_LIBFUZZER AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set(REGIONFUZZ_COVERAGE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

function(regionfuzz_compile_options target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -Wall -Wextra
    $<$<BOOL:${REGIONFUZZ_WERROR}>:-Werror>
    $<$<BOOL:${REGIONFUZZ_ASSERTIONS}>:-UNDEBUG>
    $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
    # Lets ccache reuse objects when the precompiled header is built anew.
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  if(REGIONFUZZ_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${REGIONFUZZ_SANITIZE}
      -fno-sanitize=vptr -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PRIVATE -fsanitize=${REGIONFUZZ_SANITIZE})
  endif()
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(RegionFuzzPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(RegionFuzzPrecompiled PRIVATE RegionFuzzBase)
regionfuzz_compile_options(RegionFuzzPrecompiled)
target_precompile_headers(RegionFuzzPrecompiled PRIVATE
  <llvm/ADT/StringSet.h>
  <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <mlir/Dialect/Affine/IR/AffineOps.h>
  <mlir/Dialect/Arith/IR/Arith.h>
  <mlir/Dialect/Bufferization/IR/Bufferization.h>
  <mlir/Dialect/Complex/IR/Complex.h>
  <mlir/Dialect/ControlFlow/IR/ControlFlowOps.h>
  <mlir/Dialect/Func/IR/FuncOps.h>
  <mlir/Dialect/Index/IR/IndexOps.h>
  <mlir/Dialect/Linalg/IR/Linalg.h>
  <mlir/Dialect/MemRef/IR/MemRef.h>
  <mlir/Dialect/SCF/IR/SCF.h>
  <mlir/Dialect/Tensor/IR/Tensor.h>
  <mlir/Dialect/UB/IR/UBOps.h>
  <mlir/Dialect/Vector/IR/VectorOps.h>
  <mlir/IR/BuiltinOps.h>
  <mlir/IR/Dominance.h>
  <mlir/IR/Matchers.h>
  <mlir/IR/PatternMatch.h>
  <mlir/Pass/Pass.h>
  <mlir/Pass/PassManager.h>)

# Gives a target our flags and the precompiled header. Private headers are
# included by their path from the root: "lib/Runner/Worker.h".
function(regionfuzz_configure target)
  regionfuzz_compile_options(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC RegionFuzzBase)
  target_precompile_headers(${target} REUSE_FROM RegionFuzzPrecompiled)
endfunction()

# regionfuzz_library(<Name> <source>... [LINK <target>...]) declares the static
# library RegionFuzz<Name>, also known as RegionFuzz::<Name>. It may include the
# headers of no other library of ours than those that it links. Its sources are
# compiled as one, so their static names must differ.
function(regionfuzz_library name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_library(RegionFuzz${name} STATIC ${ARG_UNPARSED_ARGUMENTS})
  add_library(RegionFuzz::${name} ALIAS RegionFuzz${name})
  regionfuzz_configure(RegionFuzz${name})
  target_link_libraries(RegionFuzz${name} PUBLIC ${ARG_LINK})
  set_target_properties(RegionFuzz${name} PROPERTIES EXPORT_NAME ${name}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    UNITY_BUILD ${REGIONFUZZ_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  regionfuzz_add_layer(${name})
endfunction()

# regionfuzz_plugin(<name> <source>...) declares lib/<name>.so. The program that
# loads it supplies our symbols.
function(regionfuzz_plugin name)
  add_library(${name} MODULE ${ARGN})
  regionfuzz_configure(${name})
  set_target_properties(${name} PROPERTIES PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endfunction()

# regionfuzz_program(<name> <source>... [LINK <target>...]) declares a program
# in bin/.
function(regionfuzz_program name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  regionfuzz_configure(${name})
  # The precompiled header is built with -fPIC and does not mix with -fPIE.
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  target_compile_options(${name} PRIVATE -fPIC)
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
endfunction()
