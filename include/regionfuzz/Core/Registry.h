//===- Registry.h - The parts of one harness --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_REGISTRY_H
#define REGIONFUZZ_CORE_REGISTRY_H

#include "mlir/IR/DialectRegistry.h"
#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/PassRow.h"
#include "regionfuzz/Core/Property.h"
#include "regionfuzz/Core/Subject.h"
#include "llvm/ADT/StringMap.h"
#include <deque>

namespace regionfuzz {

class Site;
namespace interp {
class Step;
} // namespace interp

/// What a harness knows of particular ops and passes.
struct Tables {
  /// Returns those of the registry whose dialects `context` has, or empty ones.
  static const Tables &of(mlir::MLIRContext *context);

  /// Returns the latest row that names `pass`, or else the latest whose glob
  /// matches it, or else one that adds nothing.
  const PassRow &getPassRow(llvm::StringRef pass) const;

  /// Returns the type that stands for `type` in generated cases and in the
  /// interpreter, which as a rule is `type` itself.
  static mlir::Type getRepresentation(mlir::Type type);

  struct OpRow {
    std::string name;
    std::function<void(Site &)> emit;
    bool hasEffects;
  };
  std::vector<OpRow> opRows;
  llvm::StringMap<std::function<void(interp::Step &)>> opMeanings;
  std::deque<PassRow> passRows;
  llvm::DenseMap<mlir::TypeID, std::function<mlir::Type(mlir::Type)>>
      representations;
};

/// The dialects, subjects, properties, generator and tables that the engines
/// work with. It is filled before the first worker starts.
class Registry {
public:
  Registry();

  mlir::DialectRegistry &getDialects() { return dialects; }
  const mlir::DialectRegistry &getDialects() const { return dialects; }

  /// Adds `subject`, in place of any that has its name.
  const Subject &addSubject(std::unique_ptr<Subject> subject);
  /// Returns null for an unknown name.
  const Subject *findSubject(llvm::StringRef name) const;
  auto getSubjects() const { return llvm::make_pointee_range(subjects); }

  void addProperty(Property property);
  /// Returns the properties by kind, and within a kind as they were added.
  llvm::ArrayRef<Property> getProperties() const { return properties; }

  void setGenerator(std::unique_ptr<Generator> newGenerator) {
    generator = std::move(newGenerator);
  }
  const Generator &getGenerator() const { return *generator; }

  /// As the free functions of Rows.h and CustomOp.h, which act on each registry
  /// of the process, but for this one alone.
  void addRow(std::string name, std::function<void(Site &)> emit,
              bool hasEffects = false);
  void defineOp(llvm::StringRef name,
                std::function<void(interp::Step &)> meaning);

  /// Says that a value of `OwnType` is one of the type that `represent`
  /// returns: a number, or a tensor or vector of a static shape. Rows can then
  /// pick and offer such values, and meanings see them as the latter.
  template <typename OwnType>
  void representType(std::function<mlir::Type(OwnType)> represent) {
    tables->representations[mlir::TypeID::get<OwnType>()] =
        [represent = std::move(represent)](mlir::Type type) {
          return represent(llvm::cast<OwnType>(type));
        };
  }

  /// Adds `row` to the catalogue, in place of any that has its name.
  void addPassRow(PassRow row);

  const Tables &getTables() const { return *tables; }

  /// Loads all dialects once, and not in each worker that needs them. It hides
  /// a pass's failure to declare the dialects that it depends on.
  bool preloadsDialects = false;

private:
  std::shared_ptr<Tables> tables;
  mlir::DialectRegistry dialects;
  std::vector<std::unique_ptr<Subject>> subjects;
  std::vector<Property> properties;
  std::unique_ptr<Generator> generator;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_REGISTRY_H
