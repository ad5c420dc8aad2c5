//===- ScriptWriter.h - Drawing a script, step by step ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCRIPTWRITER_H
#define REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCRIPTWRITER_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Core/Random.h"

namespace regionfuzz {

/// Writes a script as text, which is how its ops are documented. A step finds
/// its op by an attribute "regionfuzz.target" that the writer leaves on it.
class ScriptWriter {
public:
  ScriptWriter(mlir::ModuleOp module, Random &random)
      : random(random), module(module) {}

  /// Makes `op` the target of the steps to come.
  void aimAt(mlir::Operation *op);
  /// Marks `op`, and returns a handle to it.
  std::string match(mlir::Operation *op);

  /// Writes `transform.<step> <handle> <rest>` with `results` handles as its
  /// results, and returns their common name. One of them is "NAME#0".
  std::string apply(llvm::StringRef step, const llvm::Twine &rest = "",
                    unsigned results = 1);
  /// The same for a step that has only its operand's type after the colon.
  void applyInPlace(llvm::StringRef step, const llvm::Twine &rest = "");
  /// Writes `transform.<text>`, where "$h" stands for the handle, and "!op" for
  /// the type of any op.
  std::string write(const llvm::Twine &text, unsigned results = 1);
  /// Casts the handle to the type of the target's name, and returns that type.
  std::string narrowHandle();

  /// Returns "{a, b}" with each of `attributes` left out by chance, or "".
  std::string drawAttributes(llvm::ArrayRef<std::string> attributes,
                             llvm::ArrayRef<std::string> required = {});

  /// Puts the script at the end of the module.
  void finish();

  Random &random;
  /// The op as it was generated. `handle` stands for it, or for what the steps
  /// so far have made of it; it is empty when that has other loops.
  mlir::Operation *target = nullptr;
  std::string handle;

private:
  mlir::ModuleOp module;
  std::string body;
  unsigned values = 0, marks = 0;
};

/// One op of the transform dialect.
struct ScheduleStep {
  /// Without "transform.".
  std::string name;
  /// Whether it can be aimed at `op`.
  std::function<bool(mlir::Operation *)> suits;
  /// Writes it with drawn arguments, after any steps that it needs first.
  std::function<void(ScriptWriter &, llvm::StringRef name)> write;
  /// See Recipe.
  std::vector<std::string> shapes = {};
  std::string profile = "structured";
};

llvm::ArrayRef<ScheduleStep> getScheduleSteps();

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_SCHEDULES_SCRIPTWRITER_H
