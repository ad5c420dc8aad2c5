//===- ScriptWriter.cpp - Drawing a script, step by step ------------------===//

#include "lib/Subjects/Schedules/ScriptWriter.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "lib/System/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace regionfuzz;

void ScriptWriter::aimAt(Operation *op) {
  handle = match(op);
  target = op;
}

std::string ScriptWriter::match(Operation *op) {
  std::string mark = targetMark.str();
  if (marks++ != 0)
    mark += std::to_string(marks);
  op->setDiscardableAttr(mark, UnitAttr::get(op->getContext()));
  // Steps hand attributes on to the ops that they make.
  return write("structured.match ops{[\"" + op->getName().getStringRef() +
               "\"]} attributes {" + mark + "} in %root : (!op) -> !op");
}

std::string ScriptWriter::write(const Twine &text, unsigned results) {
  std::string name = "%v" + std::to_string(values++);
  if (results != 0)
    body += name + ":" + std::to_string(results) + " = ";
  std::string line = text.str();
  body += "transform." + replaceAll(line, "$h", handle) + "\n";
  return name;
}

std::string ScriptWriter::apply(StringRef step, const Twine &rest,
                                unsigned results) {
  std::string types = llvm::join(SmallVector<StringRef>(results, "!op"), ", ");
  // Some steps take no parentheses around a single type.
  return write(step + " $h " + rest + " : (!op) -> " +
                   (results == 1 ? types : "(" + types + ")"),
               results);
}

void ScriptWriter::applyInPlace(StringRef step, const Twine &rest) {
  write(step + " $h " + rest + " : !op", 0);
}

std::string ScriptWriter::narrowHandle() {
  std::string type =
      ("!transform.op<\"" + target->getName().getStringRef() + "\">").str();
  handle = write("cast $h : !op to " + type);
  return type;
}

std::string ScriptWriter::drawAttributes(ArrayRef<std::string> attributes,
                                         ArrayRef<std::string> required) {
  std::vector<std::string> drawn = required;
  for (const std::string &attribute : attributes)
    if (random.oneIn(3))
      drawn.push_back(attribute);
  return drawn.empty() ? "" : " {" + llvm::join(drawn, ", ") + "}";
}

void ScriptWriter::finish() {
  std::string text = "!op = !transform.any_op\nmodule {\n"
                     "module attributes {transform.with_named_sequence, " +
                     drawnScriptMark.str() +
                     "} {\n"
                     "transform.named_sequence @__transform_main(%root: !op "
                     "{transform.readonly}) {\n" +
                     body + "transform.yield\n}}}";
  FirstError error(module.getContext());
  OwningOpRef<ModuleOp> parsed = parseUnverified(text, module.getContext());
  bool isValid = parsed && verifiesQuietly(*parsed);
  if (!isValid && !hasWholeCatalogue && !std::exchange(body, "").empty())
    return finish();
  if (!isValid)
    llvm::reportFatalInternalError(
        "a drawn script is not valid: " + Twine(error.message) + "\n" + text);
  Operation *script = &parsed->getBody()->front();
  script->remove();
  module.push_back(script);
}
