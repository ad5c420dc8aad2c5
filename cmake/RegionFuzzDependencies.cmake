# Finds MLIR and libFuzzer, and decides what of them is linked.

find_package(MLIR REQUIRED CONFIG)
if(NOT LLVM_VERSION_MAJOR MATCHES "^(21|22)$")
  message(FATAL_ERROR
    "regionfuzz needs MLIR 21 or 22, not ${LLVM_PACKAGE_VERSION}")
endif()
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})

# MLIR's headers assert too, and some of their classes change with NDEBUG.
option(REGIONFUZZ_ASSERTIONS "Keep assertions in any build type"
  ${LLVM_ENABLE_ASSERTIONS})

set(lacks_shared OFF)
if(NOT TARGET MLIR OR NOT TARGET LLVM)
  set(lacks_shared ON)
endif()
option(REGIONFUZZ_STATIC "Link MLIR's static archives" ${lacks_shared})
if(REGIONFUZZ_STATIC)
  foreach(group DIALECT CONVERSION EXTENSION)
    get_property(archives GLOBAL PROPERTY MLIR_${group}_LIBS)
    foreach(archive ${archives})
      # MLIR's test libraries may be among them, and link the shared library.
      get_target_property(needs ${archive} INTERFACE_LINK_LIBRARIES)
      if(NOT "MLIR" IN_LIST needs)
        list(APPEND REGIONFUZZ_MLIR_LIBRARIES ${archive})
      endif()
    endforeach()
  endforeach()
  foreach(library MLIROptLib MLIRPluginsLib MLIRTransforms
      MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRRegisterAllPasses)
    if(TARGET ${library})
      list(APPEND REGIONFUZZ_MLIR_LIBRARIES ${library})
    endif()
  endforeach()
  if(LLVM_LINK_LLVM_DYLIB)
    list(APPEND REGIONFUZZ_MLIR_LIBRARIES LLVM)
  else()
    llvm_map_components_to_libnames(components Demangle Object Symbolize
      AllTargetsDescs AllTargetsDisassemblers AllTargetsInfos)
    list(APPEND REGIONFUZZ_MLIR_LIBRARIES ${components})
  endif()
  set(REGIONFUZZ_ENGINE_LIBRARY MLIRExecutionEngine)
elseif(lacks_shared)
  message(FATAL_ERROR "This MLIR has no shared library; set REGIONFUZZ_STATIC")
else()
  # Plugins link these too, so both sides see the same registries and type ids.
  set(REGIONFUZZ_MLIR_LIBRARIES MLIR LLVM)
  set(REGIONFUZZ_ENGINE_LIBRARY MLIRExecutionEngineShared)
endif()

include(CMakeDependentOption)
cmake_dependent_option(REGIONFUZZ_JIT "Test the interpreter against MLIR's JIT" ON
  "TARGET ${REGIONFUZZ_ENGINE_LIBRARY}" OFF)
if(REGIONFUZZ_JIT)
  set(REGIONFUZZ_JIT_LIBRARY RegionFuzzJit)
endif()

# libFuzzer does not depend on LLVM's libraries, so that of any Clang will do.
find_program(REGIONFUZZ_CLANG NAMES clang clang-22 clang-21 clang-20 clang-19)
foreach(clang ${CMAKE_CXX_COMPILER} ${LLVM_TOOLS_BINARY_DIR}/clang
    ${REGIONFUZZ_CLANG})
  execute_process(COMMAND ${clang} --print-resource-dir ERROR_QUIET
    OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(GLOB folders ${resources}/lib/linux
    ${resources}/lib/${CMAKE_SYSTEM_PROCESSOR}-*-linux-*)
  if(resources)
    list(APPEND runtimes ${folders})
  endif()
endforeach()
find_library(REGIONFUZZ_LIBFUZZER NAMES_PER_DIR HINTS ${runtimes}
  NAMES clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer_no_main)
if(NOT REGIONFUZZ_LIBFUZZER)
  message(WARNING "No libFuzzer, so `regionfuzz fuzz` and the fuzz targets are "
    "left out. REGIONFUZZ_LIBFUZZER names its archive.")
  set(REGIONFUZZ_LIBFUZZER "")
endif()

# They are named by path, since their targets would bring in a second MLIR.
set(archives AffineTransforms Linalg Math MemRef SCF Tensor TilingInterface
  Vector)
list(TRANSFORM archives REPLACE ".+"
  "${LLVM_LIBRARY_DIR}/libMLIR\\0TestPasses.a")
set(has_test_passes ON)
foreach(archive ${archives})
  if(NOT EXISTS ${archive} OR LLVM_VERSION_MAJOR LESS 22)
    set(has_test_passes OFF)
  endif()
endforeach()
cmake_dependent_option(REGIONFUZZ_TEST_PASSES "Link MLIR's test passes" ON
  has_test_passes OFF)
if(REGIONFUZZ_TEST_PASSES)
  set(REGIONFUZZ_TEST_PASS_ARCHIVES ${archives})
endif()
