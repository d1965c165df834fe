#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <unistd.h>

#include <sys/stat.h>

#include "files.hpp"

namespace tfproto {
namespace {

namespace fs = std::filesystem;

struct Close {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

using File = std::unique_ptr<std::FILE, Close>;

void require(bool succeeded, const std::string& attempt) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), "cannot " + attempt);
}

File open(const fs::path& path, const char* mode, const std::string& attempt) {
  File file(std::fopen(path.c_str(), mode));
  require(file != nullptr, attempt);
  return file;
}

void write_all(std::FILE* file, std::string_view content, const std::string& attempt) {
  const std::size_t written = std::fwrite(content.data(), 1, content.size(), file);
  require(written == content.size() && std::fflush(file) == 0, attempt);
}

/// Writes a draft beside `target`, and gives it that name once it is whole.
void replace(const fs::path& target, std::string_view content, const std::string& attempt) {
  struct stat old{};
  const bool existed = stat(target.c_str(), &old) == 0;
  require(!existed || access(target.c_str(), W_OK) == 0, attempt);
  const fs::path draft =
      target.parent_path() / (".tfproto" + std::to_string(std::random_device()()));
  const File file = open(draft, "wbx", attempt);
  try {
    if (existed) {
      // Only root may give a file away, and others keep the group if they are in it.
      std::ignore = fchown(fileno(file.get()), geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
      fs::permissions(draft, static_cast<fs::perms>(old.st_mode) & fs::perms::mask);
    }
    write_all(file.get(), content, attempt);
    require(fsync(fileno(file.get())) == 0, attempt);
    fs::rename(draft, target);
  } catch (...) {
    fs::remove(draft);
    throw;
  }
}

}  // namespace

std::string read_file(const std::string& name) {
  const std::string attempt = name == "-" ? "read standard input" : "read " + name;
  const File own = name == "-" ? nullptr : open(name, "rb", attempt);
  std::FILE* const file = own ? own.get() : stdin;
  std::string content;
  std::array<char, 65536> block{};
  while (std::feof(file) == 0) {
    content.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    require(std::ferror(file) == 0, attempt);
  }
  return content;
}

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code absent;
  return a != "-" && b != "-" && fs::equivalent(a, b, absent);
}

void write_file(const std::string& name, std::string_view content) {
  if (name == "-") return write_all(stdout, content, "write standard output");
  const std::string attempt = "write " + name;
  if (fs::exists(name) && !fs::is_regular_file(name)) {
    return write_all(open(name, "wb", attempt).get(), content, attempt);
  }
  // Through any symbolic link, which is to stay one. `exists` has refused a loop of them.
  fs::path target = name;
  for (; fs::is_symlink(target); target = target.parent_path() / fs::read_symlink(target)) {
    if (!is_same_file(target.parent_path(), "/dev/fd")) continue;
    // Such as /dev/stderr, which may be a log that is being appended to.
    const File file(fdopen(dup(std::stoi(target.filename())), "wb"));
    require(file != nullptr, attempt);
    return write_all(file.get(), content, attempt);
  }
  replace(target, content, attempt);
}

}  // namespace tfproto
