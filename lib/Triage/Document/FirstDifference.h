//===- FirstDifference.h - Where a miscompile starts to show ----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_DOCUMENT_FIRSTDIFFERENCE_H
#define REGIONFUZZ_LIB_TRIAGE_DOCUMENT_FIRSTDIFFERENCE_H

#include "lib/Triage/Finding.h"

namespace regionfuzz {

struct LocatedDifference {
  ValueDifference text;
  /// The ops of `text`, where there are any.
  mlir::Operation *before = nullptr, *after = nullptr;
};

/// Runs both modules on their pinned inputs. The text is empty if no entry of
/// both can be run so.
LocatedDifference findFirstDifference(mlir::ModuleOp before,
                                      mlir::ModuleOp after);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_DOCUMENT_FIRSTDIFFERENCE_H
