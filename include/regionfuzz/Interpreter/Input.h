//===- Input.h - What a function runs on ------------------------*- C++ -*-===//
//
// A case pins an input as attributes of the function:
//
//   func.func @f(%x: i8 {regionfuzz.value = -3 : i8},
//                %a: memref<?xi8> {regionfuzz.value = dense<[1, 2]> :
//                                  tensor<2xi8>, regionfuzz.alias = 1},
//                %b: memref<?xi8> {regionfuzz.value = ...,
//                                  regionfuzz.alias = 1})
//       attributes {regionfuzz.environment = 2, regionfuzz.vscale = 4}
//
// A memref's dynamic offset and strides are pinned by, for example,
// `regionfuzz.layout = strided<[2], offset: 3>`.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_INTERPRETER_INPUT_H
#define REGIONFUZZ_INTERPRETER_INPUT_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz::interp {

struct Input {
  struct Argument {
    /// Its elements are all known.
    Datum value;
    /// Memrefs of one type and one number above zero are the same buffer.
    unsigned alias = 0;
  };

  llvm::SmallVector<Argument, 4> arguments;
  /// Chooses what external functions return and external globals hold.
  uint64_t environment = 0;
  /// What the scalable dimensions of vectors are multiplied by.
  unsigned vscale = 1;
};

/// Returns what `function` pins. An argument whose pin is missing, or does not
/// suit its type, has a value without a type.
Input readPins(mlir::FunctionOpInterface function);

/// Returns the pinned input, if every argument has a pin.
std::optional<Input> getPinnedInput(mlir::FunctionOpInterface function);

/// Returns the functions with a body that a run of `module` can start at: the
/// public ones or, if there are none, the private ones.
llvm::SmallVector<mlir::FunctionOpInterface> listEntries(mlir::ModuleOp module);

/// Pins `input` on `function`, in place of any earlier pins.
void pinInput(mlir::FunctionOpInterface function, const Input &input);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_INTERPRETER_INPUT_H
