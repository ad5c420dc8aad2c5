//===- Defaults.cpp - All that regionfuzz comes with ----------------------===//

#include "lib/Harness/Defaults.h"
#include "generators/Generators.h"
#include "lib/Subjects/UtilitySubjects.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "properties/Properties.h"
#include "regionfuzz/Transforms/Passes.h"

void regionfuzz::registerDefaults(Registry &registry,
                                  const Toolchain &toolchain) {
  // Registering a pass pipeline twice is a fatal error.
  static bool isFirst = true;
  if (std::exchange(isFirst, false) &&
      !mlir::PassPipelineInfo::lookup("buffer-deallocation-pipeline"))
    mlir::registerAllPasses();
  registerTransformsPasses();
  mlir::registerAllDialects(registry.getDialects());
  mlir::registerAllExtensions(registry.getDialects());
  registerGenerator(registry);
  registerProperties(registry);
  registerUtilitySubjects(registry);
  registerPassSubjects(registry, toolchain);
}
