regionfuzz_library(Harness
  Defaults.cpp FuzzTarget.cpp Harness.cpp
  LINK RegionFuzzEngine RegionFuzzProperties RegionFuzzSubjects)

# Defines regionfuzzDefaultBaseline; see Defaults.cpp.
set(folder ${PROJECT_SOURCE_DIR}/corpus/findings)
file(GLOB faults CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*/*.mlir)
foreach(fault ${faults})
  list(APPEND parts ${folder}/${fault})
  string(APPEND includes
    ".asciz \"${fault}\"\n.incbin \"${folder}/${fault}\"\n.byte 0\n")
endforeach()
set(source ${CMAKE_CURRENT_BINARY_DIR}/DefaultBaseline.s)
file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
.section .rodata
.globl regionfuzzDefaultBaseline
regionfuzzDefaultBaseline:
@includes@.byte 0
.section .note.GNU-stack,"",%progbits
]])
add_custom_command(OUTPUT DefaultBaseline.o DEPENDS ${source} ${parts}
  COMMAND ${CMAKE_C_COMPILER} -c ${source} -o DefaultBaseline.o VERBATIM)
target_sources(RegionFuzzHarness PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/DefaultBaseline.o)
