//===- Sequences.cpp - Rows of a producer and its consumer ----------------===//
//
// Many rewrites look for one op on the result of another. A row takes the
// latest unused tensor or vector as a rule, so two in a row make such a pair.
//
//===----------------------------------------------------------------------===//

#include "generators/core/Builder.h"

using namespace mlir;

namespace regionfuzz::gen {

using Names = std::initializer_list<StringRef>;

static void emitInOrder(Builder &b, Names producers, Names consumers) {
  for (Names names : {producers, consumers})
    b.tryRow(getRow(b.random.pick(names)));
}

static void emitInEitherOrder(Builder &b, Names some, Names others) {
  if (b.random.oneIn(2))
    std::swap(some, others);
  emitInOrder(b, some, others);
}

static void emitPackedNeighbour(Builder &b) {
  Names neighbours = {"linalg.generic",      "linalg.generic",
                      "linalg.transpose",    "tensor.pad",
                      "tensor.expand_shape", "tensor.collapse_shape",
                      "tensor.extract_slice"};
  if (b.random.oneIn(2))
    emitInOrder(b, neighbours, {"linalg.pack"});
  else
    emitInOrder(b, {"linalg.unpack"}, neighbours);
}

static void emitReshapedNeighbour(Builder &b) {
  emitInEitherOrder(
      b, {"tensor.expand_shape", "tensor.collapse_shape"},
      {"linalg.generic", "linalg.generic", "linalg-reduction", "tensor.pad"});
}

static void emitSlicedResult(Builder &b) {
  emitInOrder(b,
              {"linalg.generic", "linalg.fill", "linalg.matmul", "tensor.pad",
               "tensor.concat", "tensor.expand_shape", "tensor.collapse_shape",
               "tensor.collapse_shape"},
              {"tensor.extract_slice", "tensor.extract_slice", "tensor.pad"});
}

/// A product or a reduction, and an elementwise op on its result.
static void emitEpilogue(Builder &b) {
  emitInOrder(b,
              {"linalg.matmul", "linalg.matmul", "linalg-reduction",
               "linalg.broadcast", "linalg.transpose"},
              {"linalg.elementwise", "linalg.elementwise", "linalg.generic"});
}

static void emitBitCastNeighbour(Builder &b) {
  emitInEitherOrder(b, {"vector.bitcast"},
                    {"vector.extract", "vector.extract_strided_slice",
                     "vector.insert", "vector.insert_strided_slice"});
}

static void emitMovedLanes(Builder &b) {
  emitInOrder(b, {"vector.broadcast", "vector.transpose", "vector.shape_cast"},
              {"vector-elementwise", "vector-unary", "vector.contract",
               "vector.multi_reduction", "vector.transfer_write"});
}

static constexpr unsigned tensors = Structured | Tensor | Linalg | Theme,
                          vectors = Structured | Vector | Theme;
ArrayRef<Row> getSequenceRows() {
  static constexpr Row rows[] = {
      {"packed-neighbour", tensors, 2, emitPackedNeighbour},
      {"reshaped-neighbour", tensors, 2, emitReshapedNeighbour},
      {"sliced-result", tensors, 2, emitSlicedResult},
      {"epilogue", tensors, 3, emitEpilogue},
      {"bitcast-neighbour", vectors, 1, emitBitCastNeighbour},
      {"moved-lanes", vectors, 2, emitMovedLanes},
  };
  return rows;
}

} // namespace regionfuzz::gen
