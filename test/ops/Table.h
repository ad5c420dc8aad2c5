//===- Table.h - Small programs, each with its outcome ----------*- C++ -*-===//
//
// A row of a table (*.ops) is some ops, on one line or more, and their outcome:
//
//   arith.addi $100, $100 : i8                        => -56
//   arith.divsi $1, $0 : i8                           => undefined: by zero
//   memref.store $7, $[1, 2][$0] : memref<2xi8>       => [7, 2]
//   %sum = arith.addf $[1, nan], $0.5 : vector<2xf32>
//   arith.negf %sum : vector<2xf32>                   => [-1.5, nan]
//
// A literal starts with `$` and takes its type from its use. It is `poison`, a
// number, a complex number such as `(1, -2)`, or nested lists of numbers. One
// number fills a shaped type. Symbols, such as functions, go to the module.
//
// The outcome is the results that nothing uses or, if there are none, what the
// memref literals hold in the end. A value of rank two or more starts with its
// shape, as in `2x1[5, 6]`. External calls follow. Other outcomes are `aborts`,
// and `undefined:` or `inconclusive:` with a part of the reason. `~2.718` is an
// approximate float with close bounds around that number.
//
// A remark may follow the outcome. `// vscale 2` sets that number. Each row
// with a defined outcome also runs on MLIR's JIT if it can be lowered, and must
// agree, unless its remark is `// the JIT differs:` or `// the JIT crashes:`
// with the cause. The interpreter must agree on the lowered program too, unless
// the remark is `// the lowering differs:`.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_TEST_OPS_TABLE_H
#define REGIONFUZZ_TEST_OPS_TABLE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"

namespace regionfuzz {

struct Row {
  /// Such as "arith.ops:12".
  std::string place;
  std::string ops;
  std::string expected;
  /// What follows `//` after the outcome.
  std::string remark;
};

/// Lists the tables in the working directory.
std::vector<std::string> listTables();

std::vector<Row> readTable(const std::string &path);

/// Returns a module whose function `@row` returns the outputs of `row`.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
buildProgram(const Row &row, mlir::MLIRContext &context);

} // namespace regionfuzz

#endif // REGIONFUZZ_TEST_OPS_TABLE_H
