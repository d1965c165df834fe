#include <cctype>
#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include <protolens/overrides.hpp>

#include "document.hpp"
#include "files.hpp"
#include "hex.hpp"
#include "pasted.hpp"
#include "request.hpp"

namespace tfproto {
namespace {

void require(const pl::Result<void>& done) {
  if (!done) throw std::runtime_error(done.error().message());
}

/// Runs `action`, and puts the file's name before any error.
template <class Action>
void in_file(const std::string& name, const std::string& hint, Action action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error((name == "-" ? "standard input" : name) + ": " + error.what() + hint);
  }
}

const DocumentType& find_type(std::string_view name) {
  constexpr std::string_view package = "tensorflow.";
  if (name.starts_with(package)) name.remove_prefix(package.size());
  for (const DocumentType& type : document_types()) {
    if (type.name == name) return type;
  }
  throw std::runtime_error("there is no type " + std::string(name) + "; --help lists them");
}

std::optional<Format> format_by_extension(const std::string& name) {
  using enum Format;
  static const std::map<std::string, Format> formats{
      {".pb", binary},     {".binpb", binary}, {".bin", binary},
      {".pbtxt", text},    {".txtpb", text},   {".textproto", text},
      {".prototxt", text}, {".txt", text},     {".hex", hex},
      {".c", c},           {".h", c}};
  std::string extension = std::filesystem::path(name).extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  const auto found = formats.find(extension);
  return found == formats.end() ? std::nullopt : std::optional(found->second);
}

void load(Document& document, const std::string& name, std::optional<Format> format) {
  std::error_code too_long;
  const bool is_pasted =
      format == Format::hex && name != "-" && !std::filesystem::exists(name, too_long);
  const std::string content = is_pasted ? name : read_file(name);
  std::string hint = format ? "" : "; it was read as text, and --from names another format";
  if (is_pasted) hint = "; no file has that name, so it was read as hex";
  in_file(name, hint, [&] {
    if (format == Format::binary) return require(document.decode(content));
    if (!format || format == Format::text) return require(document.from_text(content));
    require(document.decode(from_hex(content)));
  });
}

std::string print_values(const Document& document, const Request& request) {
  std::string text;
  for (const std::string& path : request.get) {
    const auto values = document.read_path(path);
    if (!values) require(values.error());
    if (values->empty()) throw std::runtime_error("nothing matches " + path);
    for (const std::string& value : *values) text.append(value).append("\n");
  }
  return text;
}

std::string print_fields(const Document& document) {
  std::string text;
  for (const pl::SettablePath& row : document.settable_paths()) {
    text.append(row.path).append(": ").append(row.type);
    if (!row.default_value.empty()) text.append(" = ").append(row.default_value);
    for (const std::string_view& name : row.enumerators) {
      text.append(&name == row.enumerators.data() ? "  # " : ", ").append(name);
    }
    text += '\n';
  }
  return text;
}

std::string print_diff(const Document& document, const DocumentType& type, const Request& request) {
  const std::unique_ptr<Document> other = type.make();
  const std::optional<Format> format = format_by_extension(*request.diff);
  load(*other, *request.diff, format ? format : request.from);
  if (request.drop_unknown) other->discard_unknown_fields();
  std::string text;
  for (const pl::Change& change : document.diff(*other)) text += pl::to_shell_word(change) + '\n';
  return text;
}

/// Requires an input.
std::optional<Format> input_format(const Request& request) {
  return request.from ? request.from : format_by_extension(*request.input);
}

Format output_format(const Request& request) {
  if (request.to) return *request.to;
  const std::optional<Format> named = format_by_extension(request.output);
  if (request.input && is_same_file(*request.input, request.output)) {
    // It keeps its format, and C is read as hex.
    const Format read = input_format(request).value_or(Format::text);
    return read == Format::hex && named == Format::c ? Format::c : read;
  }
  return named.value_or(Format::text);
}

std::string print_message(Document& document, const DocumentType& type, const Request& request) {
  const Format format = output_format(request);
  if (format == Format::binary) return document.encode();
  if (format == Format::hex) return to_hex(document.encode()) + '\n';
  if (format == Format::c) return to_c_array(document.encode(), type.name);
  if (request.output != "-") {
    const std::size_t size = document.encode().size();
    document.discard_unknown_fields();
    if (document.encode().size() != size) {
      throw std::runtime_error("cannot write " + request.output +
                               ": the message has unknown fields, which text format cannot read "
                               "back; use --to binary, or --drop-unknown");
    }
  }
  return document.to_text();
}

}  // namespace

void run(const Request& request) {
  const DocumentType& type = find_type(request.type);
  if (request.fields) return write_file(request.output, print_fields(*type.make()));

  const std::unique_ptr<Document> document = type.make();
  if (request.input) load(*document, *request.input, input_format(request));
  for (const std::string& name : request.override_files) {
    const std::string lines = read_file(name);
    in_file(name, "", [&] { require(document->apply_override_lines(lines)); });
  }
  for (const std::string& text : request.overrides) require(document->apply_override(text));
  if (request.drop_unknown) document->discard_unknown_fields();

  if (request.diff) return write_file(request.output, print_diff(*document, type, request));
  if (!request.get.empty()) return write_file(request.output, print_values(*document, request));
  write_file(request.output, print_message(*document, type, request));
}

}  // namespace tfproto
