#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/framing/format.hpp>
#include <protolens/framing/reader.hpp>
#include <protolens/message/field_table.hpp>
#include <protolens/wire/refuse.hpp>
#include <protolens/wire/view/entries.hpp>
#include <protolens/wire/view/fields.hpp>
#include <protolens/wire/view/parts.hpp>
#include <protolens/wire/view/places.hpp>
#include <protolens/wire/view/splicer.hpp>
#include <protolens/wire/write_message.hpp>
#include <protolens/wire/writer.hpp>

// Putting values back into the bytes. A new field goes where `encode` would put it, and all that
// it replaces is taken out, so that edits never make the bytes grow by themselves.

namespace protolens::detail::on_bytes {

/// Fields of an `M`, from `write(out, at)`. It throws where `encode` would.
template <class M, class Write>
std::string encode_fields(Write write) {
  Writer out;
  const char* const at = write(out, out.start());
  check_encoding(out, at, &outline_of<M>, Limits{});
  return out.finish(at);
}

/// An element of a repeated string, with its tag.
template <class F>
struct StringAt : ScalarAt<F::format, std::string> {
  std::string_view field;
};

class Rewriter {
 public:
  Rewriter(Splicer& out, Fault& fault) : out_(&out), fault_(fault) {}

  Fault& fault() const { return fault_; }

  template <class M>
  void store(const MessageAt<M, Whole>& place, const M& value) {
    replace(place.parts.bytes, encode_fields<M>([&](Writer& out, char* at) {
              return write_message(out, at, value, place.parts.depth_left);
            }));
  }

  template <class F>
  void store(const StringAt<F>& place, const std::string& value) {
    replace(place.field, encode_value<F>(value, 0));
  }

  template <class F>
  void store(const MemberAt<F, Whole>& place, const typename F::Stored& value) {
    put<F>(place.parts, encode_member<F>(value, place.parts.depth_left));
  }

  template <class F>
  void store(const FieldAt<F, Whole>& place, const typename F::Holder& value) {
    if (!value.has_value()) return erase(place);
    put<F>(place.parts, encode_value<F>(*value, place.parts.depth_left));
  }

  template <class F>
  void store(const KeyAt<F, Whole>& place, typename MappedField<F>::Holder& value) {
    if (!value.has_value()) return erase(place);
    typename F::Stored only;
    only.emplace(place.key, std::move(*value));
    put_entry(place, encode_member<F>(only, place.parts.depth_left));
  }

  /// The cases that an active one replaced go with it, or they would come back.
  template <class F>
  void erase(const FieldAt<F, Whole>& place) {
    if (place.present) put<F>(place.parts, {});
  }

  template <class F>
  void erase(const KeyAt<F, Whole>& place) {
    if (place.present) put_entry(place, {});
  }

  /// Adds fields of `F` after the last that the message has.
  template <class F>
  void append(const Whole& message, std::string_view fields) {
    const char* after = nullptr;
    for_each_element<F>(message, fault_, [&](const auto& /*element*/, std::string_view field) {
      after = field.data() + field.size();
      return true;
    });
    if (after == nullptr) return put<F>(message, fields);
    replace({after, after}, fields);
  }

  /// Makes `fields` all that the message has of the member `F`.
  template <class F>
  void put(const Whole& message, std::string_view fields) {
    const std::uint32_t number = number_of(Reader(fields, fault_, 0).tag());
    splice(message, fields, [&](const Reader& /*in*/, Tag tag) {
      return Rank{.is_replaced = F::owns(tag), .comes_after = number_of(tag) >= number};
    });
  }

  void replace(std::string_view old, std::string_view fresh) {
    if (!fault_) out_->replace(old, fresh);
  }

  /// Calls `edit`, which may change `payload`, and repairs the length before that.
  template <class Edit>
  auto inside(std::string_view payload, Edit edit) {
    const Splicer::Frame frame = out_->open(payload);
    const auto result = edit();
    if (!fault_) out_->close(frame);
    return result;
  }

  /// Calls `edit(bytes)` on the pieces joined into one, and `commit(bytes)` if it changed them.
  /// That gives an irregular field the regular form that is edited in one pass.
  template <class Edit, class Commit>
  auto apart(std::span<const std::string_view> pieces, Edit& edit, Commit commit) {
    std::string joined;
    for (const std::string_view piece : pieces) joined += piece;
    if (fault_) return decltype(edit(joined)){};

    Splicer own(joined);
    Splicer* const outer = std::exchange(out_, &own);
    const auto result = edit(joined);
    out_ = outer;
    if (fault_) {
      fault_.at = original(pieces, static_cast<std::size_t>(fault_.at - joined.data()));
    } else if (own.has_changed()) {
      commit(std::move(own).finish());
    }
    return result;
  }

  /// Calls `edit(bytes)` on the bytes of a singular message, which count as empty while absent.
  template <class F, class Edit>
  auto inside(const FieldAt<F, Whole>& place, Edit edit) {
    Split<Whole> part = place.held.parts;
    if (place.present && part.is_at_last())
      return inside(part.bytes, [&] { return edit(part.bytes); });

    std::vector<std::string_view> pieces;
    if (place.present) {
      do {
        // A field that one part cuts short must not go on in the next.
        check_framing({part.bytes, part.depth_left}, fault_);
        pieces.push_back(part.bytes);
      } while (part.advance(fault_));
    }
    return apart(pieces, edit, [&](std::string_view payload) {
      put<F>(place.parts, encode_fields<typename F::Owner>([&](Writer& out, char* at) {
               at = write_value<FieldType::bytes, false>(out, at, number_of(F::tag), payload, 0);
               if (part.depth_left < 0) out.refuse(Cause::too_deep, at);
               return at;
             }));
    });
  }

  template <class F>
  static std::string encode_member(const typename F::Stored& value, int depth_left) {
    return encode_fields<typename F::Owner>([&](Writer& out, char* at) {
      // Of a oneof's rows, one at most writes anything.
      return F::with_rows([&](auto... n) {
        ((at = write_field<F::rows[n].format>(out, at, F::rows[n].number, value, depth_left)), ...);
        return at;
      });
    });
  }

 private:
  /// How a field that the message has stands to the new ones.
  struct Rank {
    bool is_replaced = false;
    bool comes_after = false;
  };

  template <class RankOf>
  void splice(const Whole& message, std::string_view fields, RankOf rank_of) {
    Reader in(message.bytes, fault_, message.depth_left);
    while (!in.at_end()) {
      const char* const start = in.position();
      const Tag tag = in.tag();
      const Rank rank = rank_of(in, tag);
      pass_over(in, tag);
      if (rank.is_replaced || (rank.comes_after && !fields.empty())) {
        replace({start, rank.is_replaced ? in.position() : start},
                rank.comes_after ? std::exchange(fields, {}) : std::string_view());
      }
    }
    if (!fields.empty()) replace(in.rest(), fields);
  }

  template <class F>
  void put_entry(const KeyAt<F, Whole>& place, std::string_view field) {
    splice(place.parts, field, [&](Reader in, Tag tag) {
      if (tag != F::tag) return Rank{.comes_after = number_of(tag) > number_of(F::tag)};
      const KeySeen<F> key = Entry<F>::read(in, in.position()).key;
      return Rank{.is_replaced = key == place.key, .comes_after = key >= place.key};
    });
  }

  template <class F, class T>
  static std::string encode_value(const T& value, int depth_left) {
    return encode_fields<typename F::Owner>([&](Writer& out, char* at) {
      return write_value<F::format.type, F::format.checks_utf8>(out, at, number_of(F::tag), value,
                                                                depth_left);
    });
  }

  /// The byte that is at `offset` once the pieces are joined.
  static const char* original(std::span<const std::string_view> pieces, std::size_t offset) {
    for (; pieces.size() > 1 && offset >= pieces.front().size(); pieces = pieces.subspan(1)) {
      offset -= pieces.front().size();
    }
    return pieces.front().data() + offset;
  }

  Splicer* out_;
  Fault& fault_;
};

}  // namespace protolens::detail::on_bytes
