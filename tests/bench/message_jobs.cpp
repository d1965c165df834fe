// The codecs, and messages as values.

#include <algorithm>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <google/protobuf/arena.h>
#include <google/protobuf/message.h>
#include <google/protobuf/text_format.h>
#include <google/protobuf/util/message_differencer.h>
#include <tensorflow/core/protobuf/config.pb.h>

#include <protolens/text.hpp>

#include "harness.hpp"
#include "inputs.hpp"
#include "interop/peer.hpp"
#include "messages.hpp"
#include "upb_peer.hpp"

namespace {

namespace pl = protolens;
namespace pb = google::protobuf;
using bench::Cell;
using bench::side;
using samples::File;
using Theirs = std::unique_ptr<pb::Message>;

/// Turns any side's message, or its encoding, into the one encoding that equal messages share.
struct Canonical {
  std::string type;

  std::string operator()(std::string_view bytes) const { return peer::canonical(type, bytes); }
  std::string operator()(const pb::Message& theirs) const {
    return peer::serialize_deterministically(theirs);
  }
  std::string operator()(const Theirs& theirs) const { return (*this)(*theirs); }
  std::string operator()(const upb_peer::Serialized& theirs) const { return (*this)(theirs.bytes); }
  std::string operator()(const upb_peer::Parsed& theirs) const {
    return (*this)(upb_peer::serialize(theirs));
  }
  std::string operator()(const pl::Message auto& ours) const { return (*this)(pl::encode(ours)); }
  template <class M>
  std::string operator()(const pl::Result<M>& ours) const {
    return (*this)(ours.value());
  }
};

pb::Message& parse_into(pb::Message& target, std::string_view bytes) {
  if (!target.ParseFromString(bytes)) throw std::runtime_error("libprotobuf refuses the bytes");
  return target;
}

struct OnArena {
  pb::Arena arena;
  pb::Message& message;

  OnArena(const pb::Message& prototype, std::string_view bytes)
      : message(parse_into(*prototype.New(&arena), bytes)) {}
};

template <class M>
void decode(const File& file, const Cell& cell) {
  const Canonical canonical{file.type};
  const Theirs prototype = peer::make(peer::descriptor(file.type));
  const auto parse = [&] {
    Theirs fresh(prototype->New());
    parse_into(*fresh, file.bytes);
    return fresh;
  };
  bench::measure(cell, {side(
                            "protolens", [&] { return pl::decode<M>(file.bytes); }, canonical),
                        side("libprotobuf", parse, canonical)});
}

/// One run reads each of `files` in turn.
template <class M>
void decode_into(const std::vector<const File*>& files, const Cell& cell) {
  const Canonical canonical{files.front()->type};
  const auto in_turn = [&](auto read) {
    return [&files, read]() -> decltype(auto) {
      for (std::size_t index = 0; index + 1 < files.size(); ++index) read(files[index]->bytes);
      return read(files.back()->bytes);
    };
  };
  M ours;
  const Theirs theirs = peer::make(peer::descriptor(canonical.type));
  const upb_MiniTable* const table = upb_peer::table(canonical.type);
  const auto into_ours = [&](std::string_view bytes) -> const M& {
    pl::decode_into(ours, bytes).value();
    return ours;
  };
  const auto into_theirs = [&](std::string_view bytes) -> const pb::Message& {
    return parse_into(*theirs, bytes);
  };
  const auto on_arena = [&](std::string_view bytes) { return OnArena(*theirs, bytes); };
  const auto with_upb = [&](std::string_view bytes) { return upb_peer::parse(table, bytes); };
  bench::measure(cell, {side("protolens", in_turn(into_ours), canonical),
                        side("reused object", in_turn(into_theirs), canonical),
                        side("arena", in_turn(on_arena),
                             [&](const OnArena& parsed) { return canonical(parsed.message); }),
                        side("upb", in_turn(with_upb), canonical)});
}

template <class M>
void encode(const File& file, const Cell& cell) {
  const Canonical canonical{file.type};
  const M ours = pl::decode<M>(file.bytes).value();
  const Theirs theirs = peer::parse(file.type, file.bytes);
  const upb_peer::Parsed of_upb = upb_peer::parse(upb_peer::table(file.type), file.bytes);
  bench::measure(cell, {side(
                            "protolens", [&] { return pl::encode(ours); }, canonical),
                        side(
                            "libprotobuf", [&] { return theirs->SerializeAsString(); }, canonical),
                        side("upb", [&] { return upb_peer::serialize(of_upb); }, canonical)});
}

std::string print(const pb::Message& theirs) {
  std::string text;
  if (!pb::TextFormat::PrintToString(theirs, &text)) throw std::runtime_error("cannot print");
  return text;
}

template <class M>
void to_text(const File& file, const Cell& cell) {
  const M ours = pl::decode<M>(file.bytes).value();
  const Theirs theirs = peer::parse(file.type, file.bytes);
  bench::measure(cell, {side("protolens", [&] { return pl::to_text(ours); }),
                        side("libprotobuf", [&] { return print(*theirs); })});
}

template <class M>
void from_text(const File& file, const Cell& cell) {
  const Canonical canonical{file.type};
  const Theirs source = peer::parse(file.type, file.bytes);
  source->DiscardUnknownFields();  // No parser reads those from text.
  const std::string text = print(*source);
  const auto parse = [&] {
    Theirs fresh(source->New());
    if (!pb::TextFormat::ParseFromString(text, fresh.get())) throw std::runtime_error("bad text");
    return fresh;
  };
  bench::measure(cell, {side(
                            "protolens", [&] { return pl::from_text<M>(text); }, canonical),
                        side("libprotobuf", parse, canonical)});
}

Theirs copy_of(const pb::Message& source) {
  Theirs copy(source.New());
  copy->MergeFrom(source);
  return copy;
}

template <class M>
void copy(const File& file, const Cell& cell) {
  const Canonical canonical{file.type};
  const M ours = pl::decode<M>(file.bytes).value();
  const Theirs theirs = peer::parse(file.type, file.bytes);
  bench::measure(cell, {side(
                            "protolens", [&] { return M(ours); }, canonical),
                        side("libprotobuf", [&] { return copy_of(*theirs); }, canonical)});
}

template <class M>
void compare(const File& file, const Cell& cell) {
  const M ours = pl::decode<M>(file.bytes).value();
  const M ours_again = pl::decode<M>(file.bytes).value();
  const Theirs theirs = peer::parse(file.type, file.bytes);
  const Theirs theirs_again = peer::parse(file.type, file.bytes);
  const auto equals = [&] { return pb::util::MessageDifferencer::Equals(*theirs, *theirs_again); };
  if (!equals()) return;  // It holds a NaN, at which both sides would stop.
  bench::measure(
      cell, {side("protolens", [&] { return ours == ours_again; }), side("libprotobuf", equals)});
}

/// Into a new message and then into the result, so that every run does the same.
template <class M>
void merge(const File& file, const Cell& cell) {
  const Canonical canonical{file.type};
  const M ours = pl::decode<M>(file.bytes).value();
  const Theirs theirs = peer::parse(file.type, file.bytes);
  const auto merge_ours = [&] {
    M merged;
    pl::merge(merged, ours);
    pl::merge(merged, ours);
    return merged;
  };
  const auto merge_theirs = [&] {
    Theirs merged = copy_of(*theirs);
    merged->MergeFrom(*theirs);
    return merged;
  };
  bench::measure(cell, {side("protolens", merge_ours, canonical),
                        side("libprotobuf", merge_theirs, canonical)});
}

/// Each file alternates with the next of its type.
void alternate(const std::vector<File>& files) {
  for (auto first = files.begin(); first != files.end(); ++first) {
    const auto second = std::ranges::find(first + 1, files.end(), first->type, &File::type);
    if (second == files.end()) continue;
    const Cell cell{.table = "Messages that alternate",
                    .row = bench::label(*first) + " and " + bench::label(*second),
                    .column = "`decode_into`"};
    bench::with_type_of(*first, [&]<class M> { decode_into<M>({&*first, &*second}, cell); });
  }
}

/// Of the largest trace, repeated up to 100 MB.
void peak_memory(const std::vector<File>& files) {
  const Cell cell{.table = "Memory", .row = "a decoded trace of 100 MB", .column = "peak memory"};
  const auto trace_size = [](const File& file) {
    return file.type == pl::message_name<pl::tf::RunMetadata> ? file.bytes.size() : 0;
  };
  const File& largest = *std::ranges::max_element(files, {}, trace_size);
  if (trace_size(largest) == 0 || !bench::is_wanted(cell)) return;

  const File trace =
      bench::enlarge(largest, static_cast<int>(1 + (99'999'999 / trace_size(largest))));
  const auto ours = [&] {
    const auto decoded = pl::decode<pl::tf::RunMetadata>(trace.bytes);
    return decoded->step_stats ? decoded->step_stats->dev_stats.size() : 0;
  };
  const auto theirs = [&] {
    tensorflow::RunMetadata parsed;
    parse_into(parsed, trace.bytes);
    return parsed.step_stats().dev_stats_size();
  };
  bench::measure_memory(cell, {side("protolens", ours), side("libprotobuf", theirs)});
}

const bench::Jobs jobs([](const bench::Inputs& inputs) {
  using bench::for_each_input;
  for_each_input(inputs, "`decode`",
                 []<class M>(const File& file, const Cell& cell) { decode<M>(file, cell); });
  for_each_input(inputs, "`decode_into`", []<class M>(const File& file, const Cell& cell) {
    decode_into<M>({&file}, cell);
  });
  for_each_input(inputs, "`encode`",
                 []<class M>(const File& file, const Cell& cell) { encode<M>(file, cell); });
  for_each_input(inputs, "`to_text`",
                 []<class M>(const File& file, const Cell& cell) { to_text<M>(file, cell); });
  for_each_input(inputs, "`from_text`",
                 []<class M>(const File& file, const Cell& cell) { from_text<M>(file, cell); });
  for_each_input(inputs, "copy",
                 []<class M>(const File& file, const Cell& cell) { copy<M>(file, cell); });
  for_each_input(inputs, "`==`",
                 []<class M>(const File& file, const Cell& cell) { compare<M>(file, cell); });
  for_each_input(inputs, "`merge`",
                 []<class M>(const File& file, const Cell& cell) { merge<M>(file, cell); });
  alternate(inputs.given);
  peak_memory(inputs.given);
});

}  // namespace
