//===- Observation.h - Leading values to an output --------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_OBSERVATION_H
#define REGIONFUZZ_GENERATORS_CORE_OBSERVATION_H

#include "generators/core/Builder.h"

// A transform can only be caught miscomputing a value that reaches a result,
// an argument buffer or an opaque call. Each of these functions takes the
// unused values of the current scope and sees to that.

namespace regionfuzz::gen {

/// Returns a value that depends on both, of the type of `lhs`.
mlir::Value combine(Builder &b, mlir::Value lhs, mlir::Value rhs);

/// Returns at most `count` scalars and a few static tensors or vectors, for a
/// region to give as its results.
Values observeAsResults(Builder &b, unsigned count);
/// The same for a function that nothing calls, which can give many more.
Values observeAsOutputs(Builder &b);
/// Returns one value of each of `types`, which are scalar or static.
Values observeAs(Builder &b, mlir::TypeRange types);
/// Observes by stores and calls, as far as the place allows them.
void observeByEffects(Builder &b);
/// Returns what a loop carries into its next iteration. If `entry` is given,
/// it may gain arguments, whose next values follow those of `carried`.
Values observeAsCarried(Builder &b, mlir::ValueRange carried,
                        mlir::Block *entry = nullptr);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_OBSERVATION_H
