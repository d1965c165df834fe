// tfproto: shows, edits, converts and compares TensorFlow's messages. See docs/tfproto.md.

#include <algorithm>
#include <csignal>
#include <exception>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "document.hpp"
#include "request.hpp"

namespace {

using tfproto::Format;
using tfproto::Request;

void add_format(CLI::App& app, const std::string& flag, std::optional<Format>& format,
                const std::map<std::string, Format>& names, const std::string& help) {
  const auto choose = [&format, names](const std::string& name) { format = names.at(name); };
  app.add_option_function<std::string>(flag, choose, help)
      ->type_name("FORMAT")
      ->check(CLI::IsMember(names));
}

void add_options(CLI::App& app, Request& request) {
  app.add_option("TYPE", request.type, "A message type")->required()->type_name("");
  auto* const input =
      app.add_option("FILE", request.input, "The input; - is standard input")->type_name("");
  app.add_option("OVERRIDE", request.overrides,
                 "PATH=VALUE, PATH+=VALUE, PATH[3]^=VALUE or, to clear, PATH-")
      ->type_name("");
  auto* const overrides =
      app.add_option("--overrides", request.override_files, "First apply the lines of this file")
          ->type_name("FILE")
          ->allow_extra_args(false);
  app.add_flag("--drop-unknown", request.drop_unknown, "Discard the unknown fields");
  auto* const get = app.add_option("--get", request.get, "Print the values at this path")
                        ->type_name("PATH")
                        ->allow_extra_args(false);
  auto* const diff =
      app.add_option("--diff", request.diff, "Print the overrides that lead to this file")
          ->type_name("FILE")
          ->excludes(get);
  auto* const fields = app.add_flag("--fields", request.fields, "List the paths of the type")
                           ->excludes(input, overrides, get, diff);

  std::map<std::string, Format> formats{
      {"text", Format::text}, {"binary", Format::binary}, {"hex", Format::hex}};
  add_format(app, "--from", request.from, formats, "By default, as the extension says, or text");
  formats.emplace("c", Format::c);
  add_format(app, "--to", request.to, formats, "By default, as the extension of -o says, or text");
  app.get_option("--to")->excludes(get, diff, fields);
  app.add_option("-o,--output", request.output, "Write to this file")->type_name("FILE");

  // An unset shell variable must not read as no file.
  for (CLI::Option* const option : app.get_options()) {
    option->check([](const std::string& word) { return word.empty() ? "it is empty" : ""; });
  }
}

std::string list_types() {
  std::string text = "TYPE is one of:";
  for (const tfproto::DocumentType& type : tfproto::document_types())
    text.append(" ").append(type.name);
  return text;
}

/// A file with such a name can be given as `./NAME`.
bool is_override(const std::string& word) {
  return word.find_first_of("./") != 0 && word != "-" &&
         (word.find('=') != std::string::npos || word.ends_with('-'));
}

/// What CLI11 cannot tell by itself.
void settle(Request& request) {
  const bool may_be_pasted = request.from == Format::hex && request.input &&
                             (!request.diff || request.input->find('{') != std::string::npos);
  if (request.input && is_override(*request.input) && !may_be_pasted) {
    request.overrides.insert(request.overrides.begin(), *request.input);
    request.input.reset();
  }
  if (request.from && !request.input && !request.diff) {
    throw std::runtime_error("--from needs a FILE; - is standard input");
  }
  std::vector<std::string> inputs = request.override_files;
  inputs.insert(inputs.end(), {request.input.value_or(""), request.diff.value_or("")});
  if (std::ranges::count(inputs, "-") > 1) {
    throw std::runtime_error("standard input can be read only once");
  }
}

}  // namespace

int main(int argc, char** argv) try {
  // Past a limit on file sizes, fail like any other write, which removes the draft.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

  CLI::App app("Shows, edits, converts and compares TensorFlow's messages.", "tfproto");
  Request request;
  add_options(app, request);
  app.footer(list_types());
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  }
  settle(request);
  tfproto::run(request);
} catch (const std::exception& error) {
  // It may repeat a file's name or an argument, which can hold anything.
  std::string line = error.what();
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  std::cerr << (line.starts_with("tfproto: ") ? "" : "tfproto: ") << line << '\n';
  return 1;
}
