//===- Data.h - Values on their way in and out of a run ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_DATA_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_DATA_H

#include "lib/Interpreter/Core/Machine.h"

namespace regionfuzz::interp {

/// Returns how many Scalars stand for a value of `format`, which is no tensor.
size_t countScalars(const Format &format);

/// Appends the Scalars of `value`, which is no tensor, to `datum`.
void appendScalars(const Value &value, const Format &format, Datum &datum);

/// The reverse, for known Scalars. It takes them off `scalars`.
Value takeValue(llvm::ArrayRef<Scalar> &scalars, const Format &format);

/// Returns the attribute that pins `datum`, whose elements are all known.
mlir::Attribute toAttribute(const Datum &datum);

/// Copies `value`, and the content of a memref, out of the machine.
bool capture(Machine &machine, const Instruction &at, const Value &value,
             const Format &format, Datum &datum);

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_DATA_H
