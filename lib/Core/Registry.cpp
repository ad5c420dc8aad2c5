//===- Registry.cpp - The parts of one harness ----------------------------===//

#include "regionfuzz/Core/Registry.h"
#include "lib/Core/Glob.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/Dialect.h"

using namespace regionfuzz;

namespace {
/// Leads from a context, which is all that the generator and the interpreter
/// are given, to the tables of its registry.
struct TablesDialect : mlir::Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TablesDialect)
  TablesDialect(mlir::MLIRContext *context,
                std::shared_ptr<const Tables> tables)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<TablesDialect>()),
        tables(std::move(tables)) {}
  static llvm::StringRef getDialectNamespace() { return "regionfuzz_tables"; }

  std::shared_ptr<const Tables> tables;
};
} // namespace

const Tables &Tables::of(mlir::MLIRContext *context) {
  static const Tables empty;
  mlir::Dialect *dialect =
      context->getOrLoadDialect(TablesDialect::getDialectNamespace());
  return dialect ? *static_cast<TablesDialect *>(dialect)->tables : empty;
}

mlir::Type Tables::getRepresentation(mlir::Type type) {
  if (llvm::isa<mlir::BuiltinDialect>(type.getDialect()))
    return type;
  const auto &known = of(type.getContext()).representations;
  auto found = known.find(type.getTypeID());
  mlir::Type plain = found == known.end() ? nullptr : found->second(type);
  return plain ? plain : type;
}

const PassRow &Tables::getPassRow(llvm::StringRef pass) const {
  for (const PassRow &row : llvm::reverse(passRows))
    if (row.name == pass)
      return row;
  for (const PassRow &row : llvm::reverse(passRows))
    if (matchesGlob(row.name, pass))
      return row;
  static const PassRow blank = {};
  return blank;
}

Registry::Registry() : tables(std::make_shared<Tables>()) {
  auto id = mlir::TypeID::get<TablesDialect>();
  llvm::StringRef name = TablesDialect::getDialectNamespace();
  dialects.insert(id, name, [=, tables = tables](mlir::MLIRContext *context) {
    return context->getOrLoadDialect(name, id, [&] {
      return std::make_unique<TablesDialect>(context, tables);
    });
  });
}

void Registry::addRow(std::string name, std::function<void(Site &)> emit,
                      bool hasEffects) {
  std::erase_if(tables->opRows,
                [&](const Tables::OpRow &row) { return row.name == name; });
  tables->opRows.push_back({std::move(name), std::move(emit), hasEffects});
}

void Registry::defineOp(llvm::StringRef name,
                        std::function<void(interp::Step &)> meaning) {
  tables->opMeanings.insert_or_assign(name, std::move(meaning));
}

void Registry::addPassRow(PassRow row) {
  tables->passRows.push_back(std::move(row));
}

const Subject &Registry::addSubject(std::unique_ptr<Subject> subject) {
  for (std::unique_ptr<Subject> &known : subjects)
    if (known->getInfo().name == subject->getInfo().name)
      return *(known = std::move(subject));
  return *subjects.emplace_back(std::move(subject));
}

const Subject *Registry::findSubject(llvm::StringRef name) const {
  for (const Subject &subject : getSubjects())
    if (subject.getInfo().name == name)
      return &subject;
  return nullptr;
}

void Registry::addProperty(Property property) {
  auto place = llvm::partition_point(properties, [&](const Property &known) {
    return known.kind <= property.kind;
  });
  properties.insert(place, std::move(property));
}
