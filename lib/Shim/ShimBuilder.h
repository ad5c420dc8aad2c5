//===- ShimBuilder.h - Builds arguments, and shows results ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SHIM_SHIMBUILDER_H
#define REGIONFUZZ_LIB_SHIM_SHIMBUILDER_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "regionfuzz/Core/Random.h"
#include "regionfuzz/Interpreter/Input.h"

namespace regionfuzz {

/// Chooses the offset and strides of `memref`, if its type has a strided
/// layout. With `random`, the dynamic ones get another order, and gaps.
void layOut(interp::Datum &memref, Random *random = nullptr);

/// Returns the numbers of `input`, in the order in which a shim reads them.
std::vector<uint64_t> serialize(const interp::Input &input);

/// Builds values from single numbers, and takes values apart into those. A
/// subclass says where the numbers come from, and where they go.
class ShimBuilder {
public:
  explicit ShimBuilder(mlir::ModuleOp module);
  virtual ~ShimBuilder() = default;

  /// Whether values of these types can be built and shown.
  bool supports(mlir::TypeRange types) const;
  /// Adds the function `name`, and goes on inside it.
  mlir::func::FuncOp startFunction(llvm::StringRef name);
  /// They suit the inputs that have the ranks and aliases of `model`.
  llvm::SmallVector<mlir::Value> readArguments(const interp::Input &model);
  /// Reads a scalar, a complex number or a vector.
  mlir::Value readElement(mlir::Type type);
  /// Shows the dynamic sizes and the elements of each value.
  void show(mlir::ValueRange values);
  /// Makes each vector.print of the module show single numbers.
  mlir::LogicalResult replacePrints();

  mlir::ModuleOp module;
  mlir::ImplicitLocOpBuilder b;

protected:
  virtual bool supportsScalar(mlir::Type type) const = 0;
  virtual mlir::Value readScalar(mlir::Type type) = 0;
  virtual void showScalar(mlir::Value value) = 0;
  /// Reads the elements of `shaped`, a memref or an empty tensor, which has the
  /// `sizes` and the shape of `model`. Returns it, or the full tensor.
  virtual mlir::Value readContent(mlir::Value shaped, mlir::ValueRange sizes,
                                  const interp::Datum &model) = 0;

  mlir::Value makeIndex(int64_t number);
  /// Builds a loop nest, in which `body` updates `carried`: one value or none.
  mlir::Value loop(mlir::ValueRange sizes, mlir::ValueRange carried,
                   llvm::function_ref<mlir::scf::ValueVector(mlir::ValueRange,
                                                             mlir::ValueRange)>
                       body);

private:
  bool supportsType(mlir::Type type) const;
  mlir::Value read(const interp::Datum &model);
  mlir::Value readMemRef(mlir::MemRefType type,
                         llvm::ArrayRef<mlir::OpFoldResult> sizes);
  void showValue(mlir::Value value);
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SHIM_SHIMBUILDER_H
