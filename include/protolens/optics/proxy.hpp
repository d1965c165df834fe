#pragma once

#include <type_traits>
#include <utility>

// The hook for a source that only stands for a value, as encoded bytes do, and that runs optics on
// that value itself. Such a proxy specializes `ProxyTraits`:
//
//     using Subject = ...;          the type that it stands for
//     using Edited = ...;           what an edit of it gives
//     static auto open(const S&);   a runner, for one read or one chain of edits
//
// An operation works on the runner as on any source, down to `run`, which hands over. It has:
//
//     using RunsOpticsOn = Subject;
//     template <Intent I, class Use> Outcome run(const O& optic, Visitor& visitor);
//     auto answer(T... result);     what a read gives, from what it would give on a struct
//     operator Edited();

namespace protolens::detail {

template <class S>
struct ProxyTraits {
  using Subject = S;
  using Edited = S;
};

template <class S>
concept Runner = requires { typename std::remove_cvref_t<S>::RunsOpticsOn; };

template <Runner S>
struct ProxyTraits<S> {
  using Subject = typename S::RunsOpticsOn;
};

template <class S>
concept Proxy = requires { &ProxyTraits<std::remove_cvref_t<S>>::open; };

template <class S>
concept NotProxy = !Proxy<S>;

/// The type that optics see in a source.
template <class S>
using Subject = typename ProxyTraits<std::remove_cvref_t<S>>::Subject;

/// What an edit of a source gives.
template <class S>
using Edited = typename ProxyTraits<std::remove_cvref_t<S>>::Edited;

// What an operation does with each focus. A runner need not make more of it than that.
struct UsesValue {};
struct UsesNothing {};
struct Appends {};
/// It passes the focus to an `F`, after `Before` or else after the indexes.
template <class F, class... Before>
struct PassesTo {};

/// The base of a read, which gives it its forms for a proxy: after an optic and up to two more.
template <class Read>
struct ProxyRead {  // NOLINT(bugprone-crtp-constructor-accessibility): reads are aggregates.
  template <class O, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, const S& proxy) const {
    return read(proxy, optic);
  }

  template <class O, class F, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, F&& f, const S& proxy) const {
    return read(proxy, optic, f);
  }

  template <class O, class T, class F, Proxy S>
  [[nodiscard]] auto operator()(const O& optic, T start, F&& f, const S& proxy) const {
    return read(proxy, optic, std::move(start), f);
  }

 private:
  template <class S, class... Arguments>
  static auto read(const S& proxy, Arguments&&... arguments) {
    const auto runner = ProxyTraits<S>::open(proxy);
    if constexpr (std::is_void_v<decltype(Read{}(std::forward<Arguments>(arguments)..., runner))>) {
      Read{}(std::forward<Arguments>(arguments)..., runner);
      return runner.answer();
    } else {
      return runner.answer(Read{}(std::forward<Arguments>(arguments)..., runner));
    }
  }
};

}  // namespace protolens::detail
