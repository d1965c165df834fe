// Files that TensorFlow wrote, from the folders in PROTOLENS_SAMPLES, which colons separate.

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <catch2/catch_test_macros.hpp>

#include "catalog.hpp"
#include "peer.hpp"
#include "samples.hpp"

namespace {

std::vector<std::string> sample_folders() {
  const char* const setting = std::getenv("PROTOLENS_SAMPLES");
  std::istringstream list(setting != nullptr ? setting : "");
  std::vector<std::string> folders;
  for (std::string folder; std::getline(list, folder, ':');) folders.push_back(folder);
  return folders;
}

}  // namespace

TEST_CASE("sample files decode with no unknown field, encode to the same message and print alike") {
  const std::vector<std::string> folders = sample_folders();
  if (folders.empty()) SKIP("./dev interop DIR... checks each DIR/NAME.Type.pb");

  int checked = 0;
  for (const samples::File& file : samples::read(folders)) {
    const auto& messages = catalog::types().messages;
    if (!messages.contains(file.type)) {
      std::cout << file.name << ": not checked, since protolens has no such type\n";
      continue;
    }
    CAPTURE(file.name);
    const catalog::MessageType& ours = messages.at(file.type);
    const std::string recoded = ours.recode(file.bytes).value();
    CHECK(ours.unknown_size(file.bytes) == 0);
    // In parentheses, so that a failure does not print megabytes.
    CHECK((peer::canonical(file.type, recoded) == peer::canonical(file.type, file.bytes)));
    CHECK((ours.to_text(file.bytes) == peer::to_text(*peer::parse(file.type, file.bytes))));
    ++checked;
  }
  std::cout << "Checked " << checked << " sample files\n";
  CHECK(checked > 0);
}

TEST_CASE("sample text files give the message that they give libprotobuf") {
  const std::vector<samples::File> files = samples::read(sample_folders(), ".pbtxt");
  if (files.empty()) SKIP("./dev interop DIR... checks each DIR/NAME.Type.pbtxt");

  for (const samples::File& file : files) {
    CAPTURE(file.name);
    const std::string ours = catalog::types().messages.at(file.type).from_text(file.bytes);
    CHECK((ours == peer::serialize_deterministically(*peer::from_text(file.type, file.bytes))));
  }
  std::cout << "Checked " << files.size() << " sample text files\n";
}
