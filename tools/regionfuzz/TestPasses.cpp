//===- TestPasses.cpp - MLIR's test passes --------------------------------===//

#include "tools/regionfuzz/TestPasses.h"
#include "lib/Subjects/Schedules/Schedules.h"

// No header declares these.
namespace mlir {
void registerTestAffineLoopUnswitchingPass();
void registerTestDecomposeAffineOpPass();
namespace test {
void registerTestComposeSubView();
void registerTestDataLayoutPropagation();
void registerTestEmulateNarrowTypePass();
void registerTestLinalgDecomposeOps();
void registerTestLinalgDropUnitDims();
void registerTestLinalgElementwiseFusion();
void registerTestLinalgGreedyFusion();
void registerTestLinalgRankReduceContractionOps();
void registerTestLinalgTransforms();
void registerTestMathAlgebraicSimplificationPass();
void registerTestPadFusion();
void registerTestParallelLoopUnrollingPass();
void registerTestSCFUpliftWhileToFor();
void registerTestSCFWrapInZeroTripCheckPasses();
void registerTestTensorTransforms();
void registerTestVectorLowerings();
} // namespace test
} // namespace mlir
namespace test {
void registerTestTilingInterfaceTransformDialectExtension(
    mlir::DialectRegistry &);
} // namespace test

void regionfuzz::registerTestPasses() {
#if REGIONFUZZ_TEST_PASSES
  mlir::registerTestAffineLoopUnswitchingPass();
  mlir::registerTestDecomposeAffineOpPass();
  mlir::test::registerTestComposeSubView();
  mlir::test::registerTestDataLayoutPropagation();
  mlir::test::registerTestEmulateNarrowTypePass();
  mlir::test::registerTestLinalgDecomposeOps();
  mlir::test::registerTestLinalgDropUnitDims();
  mlir::test::registerTestLinalgElementwiseFusion();
  mlir::test::registerTestLinalgGreedyFusion();
  mlir::test::registerTestLinalgRankReduceContractionOps();
  mlir::test::registerTestLinalgTransforms();
  mlir::test::registerTestMathAlgebraicSimplificationPass();
  mlir::test::registerTestPadFusion();
  mlir::test::registerTestParallelLoopUnrollingPass();
  mlir::test::registerTestSCFUpliftWhileToFor();
  mlir::test::registerTestSCFWrapInZeroTripCheckPasses();
  mlir::test::registerTestTensorTransforms();
  mlir::test::registerTestVectorLowerings();
#endif
}

void regionfuzz::registerTestSteps([[maybe_unused]] Registry &registry) {
#if REGIONFUZZ_TEST_PASSES
  test::registerTestTilingInterfaceTransformDialectExtension(
      registry.getDialects());
  registerTestStepSubjects(registry);
#endif
}
