//===- Interpreter.h - The reference executor -------------------*- C++ -*-===//
//
// Runs functions by the documented meaning of their ops, with none of MLIR's
// folders or lowerings. docs/semantics.md lists its decisions.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_INTERPRETER_INTERPRETER_H
#define REGIONFUZZ_INTERPRETER_INTERPRETER_H

#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz::interp {

/// Watches a run.
class Observer {
public:
  virtual ~Observer() = default;

  /// `op` is about to run.
  virtual void willExecute(mlir::Operation * /*op*/) {}
  /// Control flow copied `source` into a block argument or a result of a region
  /// op, or a select chose it. Calls and induction variables are not reported.
  virtual void didForward(mlir::Value /*source*/, mlir::Value /*target*/) {}
  /// The break or continue `exit` arrived at `loop`.
  virtual void didLand(mlir::Operation * /*exit*/, mlir::Operation * /*loop*/) {
  }
};

struct Trace;

struct RunOptions {
  /// A run that executes about this many ops is inconclusive.
  uint64_t fuel = 1'000'000;
  Observer *observer = nullptr;
  /// Picks one behaviour of a run that has several, and is otherwise
  /// inconclusive. Poison that decides a branch or bounds a loop counts as this
  /// number, and iterations whose order shows run in the order of the text.
  std::optional<uint64_t> choice = std::nullopt;
  /// The result of converting a float that is out of the integer's range.
  /// Targets differ, and MLIR does not say.
  enum class Misfit { Unspecified, Saturates, Wraps, Minimum, Zero };
  Misfit misfit = Misfit::Unspecified;
  /// Whether an unregistered op without regions runs as an external call.
  bool callsUnregisteredOps = true;
  /// Gives buffers other addresses, to tell whether an outcome depends on them.
  bool movesBuffers = false;
  /// Whether a vector that runs past the sizes of a memref accesses what lies
  /// there in the buffer, as lowered code does. No op's description says so.
  bool followsAddresses = false;
  /// The ops at these locations have no effect and give unspecified results. A
  /// terminator passes on unspecified values, and a branch ends the run. This
  /// tells whether the outcome depends on them.
  const llvm::DenseSet<mlir::Location> *omitted = nullptr;
  /// May choose the one scalar result of an external call. Such a call is not
  /// part of the outcome.
  std::function<std::optional<uint64_t>(llvm::StringRef callee)> answer = {};
  /// Is shown each operand, other than a buffer, before its op runs.
  std::function<void(mlir::OpOperand &, const Datum &)> onOperand = {};
  /// Picks one behaviour of a run that has unspecified bits. Uninitialised
  /// memory, `undef` and frozen poison are full of this byte, and a NaN keeps
  /// its sign and payload.
  std::optional<uint8_t> filler = std::nullopt;
  /// Private to the harness.
  Trace *trace = nullptr;
};

/// Prepares each function of a module once, for any number of runs. The module
/// must verify, and must not change while the interpreter is in use.
class Interpreter {
public:
  explicit Interpreter(mlir::ModuleOp module);
  ~Interpreter();

  /// Runs `entry`, a function of the module, from the initial state of all
  /// globals. An input that does not suit it makes the run inconclusive.
  Outcome run(mlir::FunctionOpInterface entry, const Input &input = {},
              const RunOptions &options = {});

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

/// Returns whether a call to `declaration` has the meaning of a function of the
/// C library or of MLIR's runtime, and so is no external call.
bool isLibraryFunction(mlir::FunctionOpInterface declaration);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_INTERPRETER_INTERPRETER_H
