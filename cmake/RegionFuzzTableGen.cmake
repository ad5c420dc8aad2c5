# regionfuzz_tablegen(<target> <input> <output> <flag>...) makes <output> from
# <input>, both under include/regionfuzz/, before <target> or anything that
# links it is compiled.
function(regionfuzz_tablegen target input output)
  set(input ${PROJECT_SOURCE_DIR}/include/regionfuzz/${input})
  set(output ${PROJECT_BINARY_DIR}/include/regionfuzz/${output})
  get_filename_component(dir ${output} DIRECTORY)
  file(MAKE_DIRECTORY ${dir})
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_custom_command(OUTPUT ${output}
    COMMAND ${MLIR_TABLEGEN_EXE} ${ARGN} -I${PROJECT_SOURCE_DIR}/include
      ${includes} ${input} -o ${output} -d ${output}.d
    DEPENDS ${input} DEPFILE ${output}.d)
  target_sources(${target} PRIVATE ${output})
endfunction()
