//===- Generator.h - The source of cases ------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_GENERATOR_H
#define REGIONFUZZ_CORE_GENERATOR_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace regionfuzz {

/// Names one way in which a generator can decide, such as a row or a theme.
using Choice = uint32_t;

/// All that decides a generated case or a mutation.
struct Recipe {
  uint64_t seed = 0;
  /// The rough number of ops in the case.
  unsigned ops = 64;
  std::string profile = "full";
  /// Shapes of IR to favour, such as "perfect-nest". With none, each case
  /// draws its own.
  std::vector<std::string> shapes = {};

  /// Makes a choice `factor` times as likely.
  struct Bias {
    Choice choice;
    float factor;
  };
  /// What steering has learnt, sorted by choice.
  std::vector<Bias> biases = {};

  /// Varies the case at its op number `op`, counted in the order of the text,
  /// and modulo their number.
  struct Variation {
    uint64_t seed, op;
  };
  /// They are made in order, once the case is complete.
  std::vector<Variation> variations = {};
};

class Generator {
public:
  struct Profile {
    std::string name;
    std::string summary;
  };

  virtual ~Generator() = default;

  virtual std::vector<Profile> getProfiles() const = 0;

  /// Returns a module that verifies. It is a pure function of `recipe`.
  virtual mlir::OwningOpRef<mlir::ModuleOp>
  generate(mlir::MLIRContext &context, const Recipe &recipe) const = 0;

  /// As `generate`, and adds to `choices` those that went into the case. A
  /// generator that names none is not steered.
  virtual mlir::OwningOpRef<mlir::ModuleOp>
  generateWithChoices(mlir::MLIRContext &context, const Recipe &recipe,
                      std::vector<Choice> & /*choices*/) const {
    return generate(context, recipe);
  }

  /// Whether it heeds Recipe::variations. Otherwise it is given none.
  virtual bool makesVariations() const { return false; }

  /// Changes `module`, which verifies and may hold any dialect, a little. It
  /// may splice in parts of `donor`, if there is one. Ops can have constraints
  /// that no interface tells, so the caller verifies the result.
  virtual void mutate(mlir::ModuleOp module, mlir::ModuleOp donor,
                      const Recipe &recipe) const = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_GENERATOR_H
