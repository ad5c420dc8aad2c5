//===- Rows.h - Generating your own ops -------------------------*- C++ -*-===//
//
//   addRow("toy.twice", [](Site &site) {
//     Value x = site.pick(site.getBuilder().getI32Type());
//     site.offer(toy::TwiceOp::create(site.getBuilder(), x.getLoc(), x));
//   });
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_GENERATORS_ROWS_H
#define REGIONFUZZ_GENERATORS_ROWS_H

#include "mlir/IR/Builders.h"
#include "regionfuzz/Core/Random.h"
#include <functional>

namespace regionfuzz {

/// A point in a case that is being generated. Its types are signless integers
/// of up to 64 bits, index, f32 and f64; tensors and vectors of those, of a
/// static shape; and what Registry::representType maps to one of these.
class Site {
public:
  virtual mlir::OpBuilder &getBuilder() = 0;
  /// The only source of choices, so that a seed repeats its case.
  virtual Random &getRandom() = 0;

  /// Returns a value that is in scope, or makes one.
  virtual mlir::Value pick(mlir::Type type) = 0;
  /// Lets later ops use `value`, and sees to it that it reaches an output.
  virtual void offer(mlir::Value value) = 0;

  /// Fills the empty `region`, which runs at most `runs` times, with a block of
  /// random ops. `terminate` is given values of `results`, and ends the block.
  virtual void fill(mlir::Region &region, mlir::TypeRange arguments,
                    mlir::TypeRange results, unsigned runs,
                    llvm::function_ref<void(mlir::ValueRange)> terminate) = 0;

protected:
  ~Site() = default;
};

/// Adds to the "full" profile a row that inserts valid ops at a site. Call it
/// before the first case is made. A row that has effects, or fills a region,
/// is kept out of parallel loops and of code that must be pure. Dialects load
/// on demand, through the context of the builder.
void addRow(std::string name, std::function<void(Site &)> emit,
            bool hasEffects = false);

} // namespace regionfuzz

#endif // REGIONFUZZ_GENERATORS_ROWS_H
