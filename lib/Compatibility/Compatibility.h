//===- Compatibility.h - How MLIR 21 differs from 22 ------------*- C++ -*-===//
//
// Each library may include this.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_COMPATIBILITY_COMPATIBILITY_H
#define REGIONFUZZ_LIB_COMPATIBILITY_COMPATIBILITY_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Triple.h"

namespace regionfuzz {

#if LLVM_VERSION_MAJOR >= 22
/// What the factories of llvm::Target take.
using TargetTriple = llvm::Triple;
inline constexpr auto xorKind = mlir::arith::AtomicRMWKind::xori;
#else
using TargetTriple = std::string;
/// No op has this kind, but the interpreter needs it for reductions.
inline constexpr auto xorKind = mlir::arith::AtomicRMWKind(
    mlir::arith::getMaxEnumValForAtomicRMWKind() + 1);
#endif

/// The catalogue and the schedules are written for 22. With 21, the options and
/// steps that it lacks are left out.
inline constexpr bool hasWholeCatalogue = LLVM_VERSION_MAJOR >= 22;

/// Whether a dialect conversion is an action.
inline constexpr bool announcesConversions = LLVM_VERSION_MAJOR >= 22;

/// Whether the body of a linalg.map has an argument for the output.
inline constexpr bool mapTakesOutput = LLVM_VERSION_MAJOR >= 22;

/// In 21, `Op::create` lacks the builders that are not from TableGen.
template <typename Op, typename... Args>
Op createOp(mlir::OpBuilder &builder, mlir::Location loc, Args &&...args) {
#if LLVM_VERSION_MAJOR >= 22
  return Op::create(builder, loc, std::forward<Args>(args)...);
#else
  return builder.create<Op>(loc, std::forward<Args>(args)...);
#endif
}

/// For a flag that the ops of 21 lack. An attribute of that name means nothing
/// there.
inline bool hasInherentFlag(mlir::Operation *op, llvm::StringRef name) {
  return op->getPropertiesStorage() &&
         op->getInherentAttr(name).value_or(mlir::Attribute());
}

/// Calls `callback` with what each edge that passes something passes, and with
/// the values that take it.
template <typename Callback>
void forEachRegionEdge(mlir::RegionBranchOpInterface op, Callback callback) {
  llvm::SmallVector<mlir::RegionSuccessor, 2> successors;
  auto addFrom = [&](mlir::RegionBranchPoint point, auto getOperands) {
    successors.clear();
    op.getSuccessorRegions(point, successors);
    for (mlir::RegionSuccessor successor : successors)
      if (!successor.getSuccessorInputs().empty())
        callback(getOperands(successor), successor.getSuccessorInputs());
  };
  addFrom(mlir::RegionBranchPoint::parent(),
          [&](auto to) { return op.getEntrySuccessorOperands(to); });
  for (mlir::Region &region : op->getRegions())
    for (mlir::Block &block : region) {
      auto last =
          llvm::dyn_cast_or_null<mlir::RegionBranchTerminatorOpInterface>(
              block.empty() ? nullptr : &block.back());
      auto getOperands = [&](auto to) { return last.getSuccessorOperands(to); };
      if (last)
#if LLVM_VERSION_MAJOR >= 22
        addFrom(last, getOperands);
#else
        addFrom(&region, getOperands);
#endif
    }
}

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_COMPATIBILITY_COMPATIBILITY_H
