//===- Main.cpp - mlir-opt with our dialect and passes --------------------===//

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "regionfuzz/Dialect/Nest.h"
#include "regionfuzz/TransformOps/TransformOps.h"
#include "regionfuzz/Transforms/Passes.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry dialects;
  mlir::registerAllDialects(dialects);
  mlir::registerAllExtensions(dialects);
  dialects.insert<regionfuzz::nest::NestDialect>();
  regionfuzz::registerTransformOps(dialects);
  mlir::registerAllPasses();
  regionfuzz::registerTransformsPasses();
  return mlir::asMainReturnCode(mlir::MlirOptMain(
      argc, argv, "mlir-opt with regionfuzz's dialect and passes\n", dialects));
}
