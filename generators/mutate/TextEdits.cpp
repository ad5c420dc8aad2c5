//===- TextEdits.cpp - Changing the inside of types and attributes --------===//

#include "generators/mutate/TextEdits.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::gen;

namespace {

struct Token {
  enum Kind {
    /// The sizes of a type, each with its "x".
    Shape,
    ScalarType,
    Number,
    Keyword,
  } kind;
  /// These two point into the case.
  StringRef text, op;
  /// The type or attribute that it stands in.
  std::string place;
  /// The innermost attribute or type of a dialect around it, whole.
  StringRef attribute = {};
};

class Lexer {
public:
  explicit Lexer(StringRef text) : rest(text) {}
  std::vector<Token> run();

private:
  StringRef take(size_t count) {
    StringRef taken = rest.take_front(count);
    rest = rest.drop_front(taken.size());
    return taken;
  }
  void lexString();
  void lexWord();
  void openBracket();

  /// A type or attribute whose angle bracket is open.
  struct Scope {
    StringRef name, key = {};
    size_t firstToken;
  };

  StringRef rest, op, lastWord;
  SmallVector<Scope> scopes = {{"", "", 0}};
  std::vector<Token> tokens;
};

class Editor {
public:
  Editor(StringRef text, ArrayRef<Enum> enums, Random &random,
         EditFilter allows)
      : text(text), enums(enums), random(random), allows(allows),
        tokens(Lexer(text).run()) {}

  std::string resize();
  std::string changeRank();
  std::string changeType();
  std::string changeNumber();
  std::string changeKeyword();

private:
  const Token *pick(Token::Kind kind);
  /// `replace` returns the new text of each token.
  std::string
  rewrite(llvm::function_ref<std::string(const Token &)> replace) const;
  std::string replaceOne(const Token &chosen, StringRef replacement) const {
    return rewrite([&](const Token &token) {
      return (&token == &chosen ? replacement : token.text).str();
    });
  }

  StringRef text;
  ArrayRef<Enum> enums;
  Random &random;
  EditFilter allows;
  std::vector<Token> tokens;
};

} // namespace

static bool isWordPart(char letter) {
  return llvm::isAlnum(letter) || StringRef("_.$").contains(letter);
}

static bool isScalarType(StringRef word) {
  static const llvm::Regex scalar("^([su]?i[0-9]+|b?f16|f32|f64|index)$");
  return scalar.match(word);
}

void Lexer::lexString() {
  size_t end = 1;
  while (end < rest.size() && rest[end] != '"')
    end += rest[end] == '\\' ? 2 : 1;
  StringRef quoted = take(end + 1);
  if (rest.starts_with("("))
    op = quoted.trim('"');
}

void Lexer::lexWord() {
  StringRef word = lastWord =
      take(rest.drop_front().find_if_not(isWordPart) + 1);
  Scope &scope = scopes.back();
  std::string place = (scope.name + "<" + scope.key).str();
  char first = word.front();
  if (rest.starts_with(" = ") && !StringRef("%^").contains(first))
    scope.key = word;
  else if (isScalarType(word))
    tokens.push_back({Token::ScalarType, word, op, place});
  else if (llvm::isDigit(word[first == '-' && word.size() > 1])) {
    // An exponent goes on after its sign.
    if (word.ends_with("e"))
      word = {
          word.data(),
          word.size() +
              take(rest.drop_front().find_if_not(llvm::isDigit) + 1).size()};
    // These count the operands, which no edit of the text changes.
    if (llvm::none_of(scopes,
                      [](const Scope &open) {
                        return open.key.ends_with("SegmentSizes");
                      }) &&
        !word.starts_with("0x"))
      tokens.push_back({Token::Number, word, op,
                        scopes.front().key.str() +
                            scopes[scopes.size() > 1].key.str() + place});
  } else if (word == "true" || word == "false")
    tokens.push_back({Token::Keyword, word, op, ""});
  else if (llvm::isAlpha(first) && scope.name.starts_with("#") &&
           rest.starts_with(" "))
    scope.key = word;
  else if (llvm::isAlpha(first) && scope.name.starts_with("#") &&
           !rest.starts_with("<"))
    tokens.push_back({Token::Keyword, word, op, place});
}

void Lexer::openBracket() {
  take(1);
  scopes.push_back(
      {lastWord.end() + 1 == rest.begin() ? lastWord : "", "", tokens.size()});
  static const llvm::Regex shape(R"(^(([0-9]+|\?|\[[0-9]+])x)+)");
  // The bound keeps the search from going through the whole case.
  if (SmallVector<StringRef> match; !rest.starts_with("0x7") &&
                                    !rest.starts_with("0xF") &&
                                    shape.match(rest.take_front(200), &match))
    tokens.push_back(
        {Token::Shape, take(match[0].size()), op, scopes.back().name.str()});
}

std::vector<Token> Lexer::run() {
  while (!rest.empty()) {
    char next = rest.front();
    if (rest.starts_with("->") || rest.starts_with(">=") ||
        rest.starts_with("<=")) {
      take(2);
    } else if (rest.starts_with("\n})")) {
      // The module's own attributes describe the target, and not the program.
      break;
    } else if (next == '"') {
      lexString();
    } else if (next == '<') {
      openBracket();
    } else if (next == '>' && scopes.size() > 1) {
      Scope closed = scopes.pop_back_val();
      take(1);
      for (Token &token : MutableArrayRef(tokens).drop_front(closed.firstToken))
        if (token.attribute.empty() &&
            (closed.name.starts_with("#") || closed.name.starts_with("!")))
          token.attribute = {closed.name.data(),
                             size_t(rest.begin() - closed.name.begin())};
    } else if (next == '%') {
      // "%0:2" and "%0#1" hold numbers that are no values.
      take(rest.find_first_of(" ,)"));
    } else if (isWordPart(next) || StringRef("^@#!-").contains(next)) {
      lexWord();
    } else {
      take(1);
    }
  }
  return std::move(tokens);
}

const Token *Editor::pick(Token::Kind kind) {
  auto found =
      llvm::filter_to_vector(llvm::make_pointer_range(tokens),
                             [&](Token *token) { return token->kind == kind; });
  return found.empty() ? nullptr : random.pick(found);
}

std::string
Editor::rewrite(llvm::function_ref<std::string(const Token &)> replace) const {
  std::string result;
  const char *done = text.begin();
  for (const Token &token : tokens) {
    result.append(done, token.text.begin()).append(replace(token));
    done = token.text.end();
  }
  result.append(done, text.end());
  return result == text ? "" : result;
}

static SmallVector<StringRef> listSizes(const Token &shape) {
  return llvm::to_vector(llvm::split(shape.text.drop_back(), 'x'));
}

static std::string spellShape(ArrayRef<StringRef> sizes) {
  return sizes.empty() ? "" : llvm::join(sizes, "x") + "x";
}

/// Ops tie the sizes of their types to each other and to their attributes, so
/// an edit has a choice of how far to reach.
std::string Editor::resize() {
  const Token *chosen = pick(Token::Shape);
  if (!chosen)
    return "";
  SmallVector<StringRef> sizes = listSizes(*chosen);
  size_t position = random.below(sizes.size());
  StringRef old = sizes[position];
  uint64_t number = 3;
  (void)old.trim("[]").getAsInteger(10, number);
  std::string larger = llvm::utostr(number + 1);
  StringRef size = random.pick<StringRef>({"0", "1", "1", "?", "2", larger});
  enum Reach { OneShape, AllShapes, AllNumbers };
  Reach reach = size == "?" || old == "?"
                    ? random.pick({OneShape, AllShapes})
                    : random.pick({OneShape, AllShapes, AllNumbers});
  if (!allows("resize " + chosen->place + (old == "?" ? " ? to " : " to ") +
              (size == larger ? "more" : size) + " " + Twine(reach) + " in " +
              chosen->op))
    return "";
  return rewrite([&](const Token &token) {
    if (token.kind != Token::Shape)
      return (reach == AllNumbers && token.text == old ? size : token.text)
          .str();
    SmallVector<StringRef> own = listSizes(token);
    if (reach != OneShape)
      llvm::replace(own, old, size);
    else if (token.text == chosen->text)
      own[position] = size;
    return spellShape(own);
  });
}

std::string Editor::changeRank() {
  const Token *chosen = pick(Token::Shape);
  if (!chosen)
    return "";
  SmallVector<StringRef> sizes = listSizes(*chosen);
  StringRef how = random.pick<StringRef>({"zero", "zero", "lower", "higher"});
  if (!allows("rank " + how + " " + chosen->place + " in " + chosen->op))
    return "";
  if (how == "zero")
    sizes.clear();
  else if (how == "lower")
    sizes.erase(sizes.begin() + random.below(sizes.size()));
  else
    sizes.insert(sizes.begin() + random.below(sizes.size() + 1), "1");
  return rewrite([&](const Token &token) {
    return token.kind == Token::Shape && token.text == chosen->text
               ? spellShape(sizes)
               : token.text.str();
  });
}

std::string Editor::changeType() {
  const Token *chosen = pick(Token::ScalarType);
  if (!chosen)
    return "";
  StringRef old = chosen->text;
  StringRef type =
      old.contains('f') != random.oneIn(8)
          ? random.pick<StringRef>({"f16", "bf16", "f32", "f64"})
          : random.pick<StringRef>({"i1", "i4", "i8", "i16", "i32", "i64",
                                    "i128", "index", "ui8"});
  if (!allows("type " + old + " to " + type))
    return "";
  // Constant arrays have an element type of their own, which is no op's.
  return rewrite([&](const Token &token) {
    return (token.text == old && token.place != "array<" ? type : token.text)
        .str();
  });
}

std::string Editor::changeNumber() {
  const Token *chosen = pick(Token::Number);
  if (!chosen)
    return "";
  int64_t number = 0;
  unsigned width = 0;
  StringRef how;
  std::string replacement;
  if (chosen->text.getAsInteger(10, number)) {
    replacement = how = random.pick<StringRef>(
        {"0.0", "-0.0", "1.0", "-1.0", "0.5", "2.0", "-2.5", "3.0", "60000.0"});
  } else if (StringRef rest = text.substr(chosen->text.end() - text.begin());
             rest.consume_front(" : i") && !rest.consumeInteger(10, width) &&
             width > 1 && width <= 64 && random.oneIn(4)) {
    how = "extreme";
    replacement =
        llvm::itostr(random.pick({llvm::minIntN(width), llvm::maxIntN(width)}));
  } else {
    using Choice = std::pair<StringRef, uint64_t>;
    auto [name, value] = random.pick<Choice>({{"zero", 0},
                                              {"one", 1},
                                              {"negative", -1},
                                              {"more", uint64_t(number) + 1},
                                              {"less", uint64_t(number) - 1},
                                              {"twice", 2 * uint64_t(number)}});
    how = name;
    replacement = llvm::itostr(value);
  }
  if (!allows("number " + how + " " + chosen->place + " in " + chosen->op))
    return "";
  if (!chosen->attribute.starts_with("!"))
    return replaceOne(*chosen, replacement);
  // A type changes everywhere. An op may repeat its own in an attribute, and
  // rely on the two being equal without verifying that.
  auto getOffset = [](const Token &token) {
    return token.text.begin() - token.attribute.begin();
  };
  return rewrite([&](const Token &token) {
    return token.attribute == chosen->attribute &&
                   getOffset(token) == getOffset(*chosen)
               ? replacement
               : token.text.str();
  });
}

std::string Editor::changeKeyword() {
  const Token *chosen = pick(Token::Keyword);
  if (!chosen)
    return "";
  const Enum *known = llvm::find_if(
      enums, [&](const Enum &each) { return each.prefix == chosen->place; });
  std::string word = chosen->text == "true"    ? "false"
                     : chosen->text == "false" ? "true"
                     : known != enums.end()    ? random.pick(known->cases)
                                               : "";
  return !word.empty() &&
                 allows("keyword " + chosen->place + word + " in " + chosen->op)
             ? replaceOne(*chosen, word)
             : "";
}

static void addCase(Enum &entry, StringRef word) {
  if (!word.empty() && llvm::all_of(word, isWordPart) &&
      !llvm::is_contained(entry.cases, word))
    entry.cases.push_back(word.str());
}

void gen::collectEnums(StringRef text, std::vector<Enum> &enums) {
  for (const Token &token : Lexer(text).run()) {
    if (token.kind != Token::Keyword || token.place.empty() ||
        token.attribute.empty())
      continue;
    auto known = llvm::find_if(
        enums, [&](const Enum &each) { return each.prefix == token.place; });
    std::string probe =
        std::string(token.attribute.begin(), token.text.begin()) + "no_such" +
        std::string(token.text.end(), token.attribute.end());
    addCase(known != enums.end() ? *known
                                 : enums.emplace_back(token.place, probe),
            token.text);
  }
}

void gen::addListedCases(StringRef diagnostic, Enum &entry) {
  StringRef list = diagnostic.split("one of").second.split('\n').first;
  for (StringRef word : llvm::split(list.ltrim(": [").split(']').first, ','))
    addCase(entry, word.trim());
}

std::string gen::editText(StringRef text, ArrayRef<Enum> enums, Random &random,
                          EditFilter allows) {
  using E = Editor;
  Editor editor(text, enums, random, allows);
  return (editor.*random.pick({&E::resize, &E::resize, &E::changeRank,
                               &E::changeType, &E::changeNumber,
                               &E::changeNumber, &E::changeKeyword}))();
}
