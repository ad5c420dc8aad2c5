//===- WaysOut.h - Post-dominance with early exits --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_WAYSOUT_H
#define REGIONFUZZ_LIB_TRANSFORMS_WAYSOUT_H

#include "regionfuzz/Transforms/InsertPoint.h"
#include <deque>

namespace regionfuzz {
namespace detail {

struct Stretches;

/// A part of a block that control enters only at the start and leaves only at
/// the end. Its edges point against the flow.
struct Stretch {
  Stretches *parent;
  llvm::SmallVector<Stretch *, 2> earlier = {}, later = {};

  // For LLVM's dominator tree.
  Stretches *getParent() const { return parent; }
  void printAsOperand(llvm::raw_ostream &, bool) const {}
};

/// The first one stands for all that lies outside the region.
struct Stretches : std::deque<Stretch> {};

// NOLINTBEGIN(readability-identifier-naming): LLVM fixes these names.
template <auto edges>
struct StretchTraits {
  using NodeRef = Stretch *;
  using ChildIteratorType = Stretch **;
  static Stretch **child_begin(Stretch *node) { return (node->*edges).begin(); }
  static Stretch **child_end(Stretch *node) { return (node->*edges).end(); }
};
// NOLINTEND(readability-identifier-naming)

using AgainstFlow = StretchTraits<&Stretch::earlier>;
using WithFlow = StretchTraits<&Stretch::later>;

} // namespace detail
} // namespace regionfuzz

template <>
struct llvm::GraphTraits<regionfuzz::detail::Stretch *>
    : regionfuzz::detail::AgainstFlow {};
template <>
struct llvm::GraphTraits<llvm::Inverse<regionfuzz::detail::Stretch *>>
    : regionfuzz::detail::WithFlow {};
template <>
struct llvm::GraphTraits<regionfuzz::detail::Stretches *>
    : regionfuzz::detail::AgainstFlow {
  static NodeRef getEntryNode(regionfuzz::detail::Stretches *graph) {
    return &graph->front();
  }
  static auto getNodes(regionfuzz::detail::Stretches *graph) {
    return llvm::make_pointer_range(*graph);
  }
  using nodes_iterator =
      llvm::pointer_iterator<regionfuzz::detail::Stretches::iterator>;
  // NOLINTBEGIN(readability-identifier-naming): LLVM fixes these names.
  static nodes_iterator nodes_begin(regionfuzz::detail::Stretches *graph) {
    return getNodes(graph).begin();
  }
  static nodes_iterator nodes_end(regionfuzz::detail::Stretches *graph) {
    return getNodes(graph).end();
  }
  // NOLINTEND(readability-identifier-naming)
};

namespace regionfuzz {

/// The ways out of one region. Each op that an exit escapes is one, and cuts
/// its block in two, so PostDominanceInfo cannot serve.
class PositionDominance::WaysOut {
public:
  explicit WaysOut(mlir::Region &region);

  /// Whether an exit escapes `op`, which lies directly in the region.
  bool isEscaped(mlir::Operation *op) const { return escaped.contains(op); }

  /// For two positions directly in the region.
  bool covers(InsertPoint p, InsertPoint q);

private:
  struct Cuts {
    size_t firstStretch = 0;
    llvm::SmallVector<mlir::Operation *, 1> ops = {};
  };

  detail::Stretch *getStretch(InsertPoint point);

  llvm::DenseSet<mlir::Operation *> escaped;
  llvm::DenseMap<mlir::Block *, Cuts> cuts;
  detail::Stretches stretches;
  llvm::DomTreeBase<detail::Stretch> tree;
};

namespace detail {
/// For two positions in one block.
inline bool isAtOrAfter(InsertPoint p, InsertPoint q) {
  mlir::Block::iterator end = p.getBlock()->end();
  if (p.getPoint() == q.getPoint() || p.getPoint() == end)
    return true;
  return q.getPoint() != end && q.getPoint()->isBeforeInBlock(&*p.getPoint());
}
} // namespace detail

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRANSFORMS_WAYSOUT_H
