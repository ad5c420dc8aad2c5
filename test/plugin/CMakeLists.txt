regionfuzz_plugin(rewrites-plugin Rewrites.cpp)
target_compile_options(rewrites-plugin PRIVATE ${REGIONFUZZ_COVERAGE})
# mlir-opt has no hooks for coverage counters.
regionfuzz_plugin(rewrites-opt-plugin Rewrites.cpp)
regionfuzz_plugin(structured-rewrites-plugin StructuredRewrites.cpp)
regionfuzz_plugin(misbehave-plugin Misbehave.cpp)
regionfuzz_plugin(lookalikes-plugin Lookalikes.cpp)
regionfuzz_plugin(extensions-plugin Extensions.cpp)

add_test(NAME plugin-faults COMMAND Python3::Interpreter -B
  ${PROJECT_SOURCE_DIR}/bench/plugin.py --build ${PROJECT_BINARY_DIR} --cases 3000)
