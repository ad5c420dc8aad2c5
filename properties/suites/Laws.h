//===- Laws.h - A RapidCheck test of one law --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_SUITES_LAWS_H
#define REGIONFUZZ_PROPERTIES_SUITES_LAWS_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Harness/RapidCheck.h"
#include "llvm/ADT/StringMap.h"

namespace regionfuzz::laws {

/// One generated case, parsed in this process.
class Sample {
public:
  Sample(mlir::ModuleOp module, llvm::StringMap<unsigned> &counts)
      : module(module), counts(counts) {}

  /// Puts the case in a class, which shows in the spread that the test prints.
  void classify(bool isMember, llvm::StringRef name);
  /// Puts it in a class for each of the ops `names` that it holds.
  void classifyByOps(llvm::ArrayRef<llvm::StringRef> names);

  mlir::ModuleOp module;

private:
  llvm::StringMap<unsigned> &counts;
};

/// Checks `law`, which uses RC_ASSERT, on cases for `subject`. The test also
/// fails if one of the classes `needed` stays empty.
void checkLaw(const std::string &subject,
              llvm::ArrayRef<llvm::StringRef> needed,
              llvm::function_ref<void(Sample &)> law);

std::string print(mlir::Operation *op);

} // namespace regionfuzz::laws

#endif // REGIONFUZZ_PROPERTIES_SUITES_LAWS_H
