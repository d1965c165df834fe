#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include <protolens/optics/composed.hpp>
#include <protolens/optics/convert.hpp>
#include <protolens/optics/misfits.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/step.hpp>
#include <protolens/optics/visit.hpp>
#include <protolens/reflect/default_value.hpp>

namespace protolens {
namespace detail {

/// An optic's visits with the intent as a run-time value. Visitors are passed through `std::ref`,
/// which `std::function` holds without allocating.
template <class S, class T>
class Visits {
 public:
  using Reader = std::function<Outcome(const T&)>;
  using Writer = std::function<Removal(T&)>;

  Visits() = default;
  Visits(const Visits&) = delete;
  Visits& operator=(const Visits&) = delete;
  virtual ~Visits() = default;

  virtual Outcome read(Intent intent, const S& source, const Reader& reader) const = 0;
  virtual Outcome write(Intent intent, S& source, const Writer& writer) const = 0;
  virtual std::string path() const = 0;
};

template <Kind K, class S, class T, class O>
class VisitsOf final : public Visits<S, T> {
 public:
  explicit VisitsOf(O optic) : optic_(std::move(optic)) {}

  Outcome read(Intent intent, const S& source,
               const typename Visits<S, T>::Reader& reader) const override {
    const auto visitor = [&]<class Seen>(const Seen& focus, const auto&... /*index*/) {
      if constexpr (std::same_as<Seen, T>) {
        return reader(focus);
      } else {
        return reader(convert<T>(focus, optic_));
      }
    };
    if constexpr (is_a(K, Kind::fold)) {
      if (intent == Intent::get) return visit<Intent::get>(source, visitor);
      if (intent == Intent::has) return visit<Intent::has>(source, visitor);
      return visit<Intent::fold>(source, visitor);
    }
    return Outcome::missed;
  }

  Outcome write(Intent intent, S& source,
                const typename Visits<S, T>::Writer& writer) const override {
    const auto edits = [&](T& focus, const auto&... /*index*/) { return writer(focus).otherwise; };
    const auto removes = [&](T& focus, const auto&... /*index*/) { return writer(focus); };
    if constexpr (is_a(K, Kind::setter)) {
      if (intent == Intent::set) return visit<Intent::set>(source, edits);
      if (intent == Intent::over) return visit<Intent::over>(source, edits);
      if constexpr (HasDefault<T>) return visit<Intent::clear>(source, removes);
      return visit<Intent::clear>(source, edits);
    }
    return Outcome::missed;
  }

  std::string path() const override { return to_string(optic_); }

 private:
  template <Intent I, class Source, class Visitor>
  Outcome visit(Source& source, const Visitor& visitor) const {
    return run<I, ShapeOf<O, S>>(optic_, source, visitor);
  }

  O optic_;
};

template <Kind K, class S, class T>
struct Erased {
  std::shared_ptr<const Visits<S, T>> visits;

  template <class Source>
  static constexpr auto shape() {
    // Whether the focus is computed is not known here, so reads copy it.
    return Unless<Shape<K, T, T, false>, std::same_as<Source, S>, WrongSource<S, Source>>{};
  }

  template <Intent I, class Source, class Visitor>
  Outcome visit(Source& source, Visitor& visitor) const {
    if constexpr (writes(I)) {
      const auto writer = [&](T& focus) -> Removal {
        if constexpr (std::same_as<decltype(visitor(focus)), Removal> && HasDefault<T>) {
          return visitor(focus);
        } else {
          return {.otherwise = visit_place(focus, visitor)};
        }
      };
      return visits->write(I, source, std::ref(writer));
    } else {
      return visits->read(I, source, std::ref(visitor));
    }
  }

  void print(std::string& path) const {
    const std::string inner = visits->path();
    if (inner.starts_with('[')) {
      path += inner;
    } else {
      print_name(path, inner);
    }
  }
};

}  // namespace detail

/// Any optic of the kind `K` from `S` to `T`, behind one type: for a library's interface, or for a
/// container of optics. A visit costs a virtual call, and `get` gives a copy.
template <Kind K, class S, class T>
  requires(K != Kind::none && !is_a(K, Kind::prism))
struct AnyOptic : Composed<detail::Erased<K, S, T>> {
  template <class O>
    requires(!std::same_as<O, AnyOptic> && OpticOfKind<O, S, K> && std::same_as<Focus<O, S>, T>)
  AnyOptic(O optic)
      : Composed<detail::Erased<K, S, T>>(detail::optic_of(detail::Erased<K, S, T>{
            std::make_shared<const detail::VisitsOf<K, S, T, O>>(std::move(optic))})) {}
};

///     AnyLens<Settings, int> port = lensOf<"server.port">;
template <class S, class T>
using AnyLens = AnyOptic<Kind::lens, S, T>;

template <class S, class T>
using AnyTraversal = AnyOptic<Kind::traversal, S, T>;

}  // namespace protolens
