#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <boost/hana/unpack.hpp>

#include <protolens/message/field_table.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/proxy.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/locate.hpp>
#include <protolens/wire/view/editing.hpp>
#include <protolens/wire/view/reading.hpp>
#include <protolens/wire/view/sources.hpp>
#include <protolens/wire/view/splicer.hpp>

// What makes `Wire<M>` and `Encoded<M>` sources for the operations. See optics/proxy.hpp.

namespace protolens {
namespace detail {
namespace on_bytes {

/// The bytes while an operation runs on them, or the first error.
template <class M>
class BytesRunner {
 public:
  using RunsOpticsOn = M;

  explicit BytesRunner(const Wire<M>& wire) { start(wire); }
  explicit BytesRunner(const Encoded<M>& owned) { start(owned); }
  explicit BytesRunner(const Result<Encoded<M>>& earlier) {
    if (earlier) {
      start(*earlier);
    } else {
      error_ = earlier.error();
    }
  }

  template <Intent I, class Use, class O, class Visitor>
    requires(!writes(I))
  Outcome run(const O& optic, Visitor& visitor) const {
    if (error_ && !needs_a_focus(I)) return Outcome::missed;
    Fault fault;
    Reading<I, Use> reading(fault);
    const Outcome outcome = walk_optic(reading, root(), visitor, optic);
    note(fault);
    return outcome;
  }

  template <Intent I, class Use, class O, class Visitor>
    requires(writes(I))
  Outcome run(const O& optic, Visitor& visitor) {
    if (error_) return Outcome::missed;
    Fault fault;
    Splicer out(bytes());
    Editing<I, Use> editing(out, fault);
    boost::hana::unpack(optic.steps, [&](const auto&... steps) {
      editing.walk_or_reset(root(), visitor, steps...);
    });
    note(fault);
    if (!fault && out.has_changed()) edited_ = std::move(out).finish();
    return Outcome::visited;
  }

  template <class T>
  Result<T> answer(T value) const {
    if (error_) return *error_;
    return Result<T>(std::move(value));
  }

  Result<void> answer() const { return error_ ? Result<void>(*error_) : Result<void>(); }

  operator Result<Encoded<M>>() {
    if (error_) return *error_;
    return Encoded<M>(edited_ ? std::move(*edited_) : std::string(input_), limits_);
  }

 private:
  std::string_view bytes() const { return edited_ ? std::string_view(*edited_) : input_; }
  MessageAt<M, Whole> root() const { return {{bytes(), limits_.max_depth}}; }

  template <class Source>
  void start(const Source& source) {
    limits_ = source.limits();
    if (source.bytes().size() <= Limits::max_size) {
      input_ = source.bytes();
    } else {
      error_ = Error(Cause::too_large, message_name<M>, "", Limits::max_size);
    }
  }

  void note(Fault fault) const {
    if (fault) error_ = locate(fault, outline_of<M>(), bytes(), limits_.max_depth);
  }

  std::string_view input_;
  Limits limits_;
  std::optional<std::string> edited_;
  mutable std::optional<Error> error_;  // Reads hold their source as const.
};

template <class S, class M>
struct BytesTraits {
  using Subject = M;
  using Edited = Result<Encoded<M>>;

  static BytesRunner<M> open(const S& source) { return BytesRunner<M>(source); }
};

}  // namespace on_bytes

template <class M>
struct ProxyTraits<Wire<M>> : on_bytes::BytesTraits<Wire<M>, M> {};

template <class M>
struct ProxyTraits<Encoded<M>> : on_bytes::BytesTraits<Encoded<M>, M> {};

/// So that `wire | a | b` works. An error passes through.
template <class M>
struct ProxyTraits<Result<Encoded<M>>> : on_bytes::BytesTraits<Result<Encoded<M>>, M> {};

}  // namespace detail

/// Replaces the bytes with the edited ones. After an error they are as they were.
template <class M, detail::InstanceOf<Edit> E>
Result<void> operator|=(Encoded<M>& bytes, E&& edit) {
  Result<Encoded<M>> edited = bytes | std::forward<E>(edit);
  if (!edited) return edited.error();
  bytes = std::move(*edited);
  return {};
}

/// The same for a result, which then holds the error.
template <class M, detail::InstanceOf<Edit> E>
Result<Encoded<M>>& operator|=(Result<Encoded<M>>& bytes, E&& edit) {
  bytes = bytes | std::forward<E>(edit);
  return bytes;
}

template <class M, detail::InstanceOf<Edit> E>
void operator|=(const Wire<M>& /*wire*/, E&& /*edit*/) {
  detail::EditsAView<Wire<M>>::explain();
}

}  // namespace protolens
