# The faults are hunted with every engine.
if(NOT REGIONFUZZ_LIBFUZZER)
  return()
endif()

# Patched copies of the utilities. Their objects take the place of the library's
# in whatever links them.
foreach(file Dialect/Nest Transforms/Definedness Transforms/EarlyExits
    Transforms/FirstTrip Transforms/Hazards Transforms/InsertPoint
    Transforms/KnownRange Transforms/LoopInvariantCodeMotion
    Transforms/LowerExits Transforms/MotionPolicy Transforms/MoveDefinitions
    Transforms/Scopes Transforms/SliceWalk Transforms/Uses Transforms/WaysOut)
  get_filename_component(copy ${file}.cpp NAME)
  add_custom_command(OUTPUT ${copy}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/plant.py
      ${PROJECT_SOURCE_DIR}/lib ${file}.cpp ${copy}
    DEPENDS plant.py patches.py ${PROJECT_SOURCE_DIR}/lib/${file}.cpp)
  list(APPEND copies ${copy})
endforeach()
add_library(PlantedTransforms OBJECT ${copies})
regionfuzz_configure(PlantedTransforms)
target_link_libraries(PlantedTransforms PUBLIC RegionFuzzTransforms)
target_compile_options(PlantedTransforms PRIVATE -Wno-dangling-else
  -Wno-misleading-indentation -Wno-parentheses
  ${REGIONFUZZ_COVERAGE})

regionfuzz_program(planted-regionfuzz LINK RegionFuzzTool PlantedTransforms)
foreach(target EarlyExits InsertAfter LICM LowerExits MoveDefinitions
    MoveDependencies SliceWalk)
  regionfuzz_program(planted-fuzz-${target} LINK RegionFuzzFuzzer${target}
    PlantedTransforms ${REGIONFUZZ_FUZZING_ENGINE})
endforeach()
regionfuzz_program(planted-suites
  LINK RegionFuzzSuites PlantedTransforms GTest::gtest_main
    ${REGIONFUZZ_LIBFUZZER})

add_test(NAME planted COMMAND Python3::Interpreter -B
  ${PROJECT_SOURCE_DIR}/bench/planted.py --build ${PROJECT_BINARY_DIR})
