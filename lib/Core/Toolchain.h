//===- Toolchain.h - What runs a pipeline -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_TOOLCHAIN_H
#define REGIONFUZZ_LIB_CORE_TOOLCHAIN_H

#include "mlir/IR/Location.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Config/llvm-config.h"
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace regionfuzz {

/// This process with its plugins, or another program with its arguments.
struct Toolchain {
  bool isProgram() const { return !program.empty(); }
  bool hasPlugins() const {
    return !passPlugins.empty() || !dialectPlugins.empty();
  }
  /// Whether it is the MLIR of this process, and no more.
  bool isBuiltIn() const { return !isProgram() && !hasPlugins(); }

  /// Paths are absolute.
  std::string program = {};
  std::vector<std::string> arguments = {};
  std::vector<std::string> passPlugins = {}, dialectPlugins = {};
  /// Of its MLIR. It is empty if a program does not say.
  std::string version = LLVM_VERSION_STRING;
  /// The processor time that a program takes to start.
  double startSeconds = 0;
  /// It is that of `--against`, which may be the very program under test.
  bool isOld = false;

  auto fields() {
    return std::tie(program, arguments, passPlugins, dialectPlugins, version,
                    startSeconds, isOld);
  }
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_TOOLCHAIN_H
