// Misuses of optics, each beside its valid form. See check.sh.

#include <string_view>

#include "../optics/model.hpp"

struct Label {
  std::string_view text;
};

struct Derived : User {
  int rank;
};

struct WithArray {
  int values[3];
  int size;
};

struct Constructed {
  explicit Constructed(int start) : value(start) {}
  int value;
};

// NOLINTNEXTLINE(misc-use-internal-linkage): unused, it would be a warning.
void use(Site& site, Label& label, int& number) {
#ifdef MISSPELT  // no field of that name | model::Limits | max_users
  number = pl::get(lensOf<"burst.maxUser">, site);
#else
  number = pl::get(lensOf<"burst.maxUsers">, site);
#endif

#ifdef MISSPELT_IN_EDIT  // no field of that name | model::Site | host_name
  site = site | pl::set(lensOf<"hostname">, "a");
#else
  site = site | pl::set(lensOf<"hostName">, "a");
#endif

#ifdef MALFORMED  // path is malformed | [0.age
  site |= pl::clear(lensOf<"users[0.age">);
#else
  site |= pl::clear(lensOf<"users[0].age">);
#endif

#ifdef MAYBE_ON_PLAIN  // maybe' needs an optional | Leave the prefix out
  site |= pl::clear(lensOf<"maybe'base">);
#else
  site |= pl::clear(lensOf<"maybe'burst">);
#endif

#ifdef GET_ON_AFFINE  // affine traversal | Use preview
  number = pl::get(lensOf<"users[0].age">, site);
#else
  number = pl::preview(lensOf<"users[0].age">, site).value_or(0);
#endif

#ifdef GET_ON_TRAVERSAL  // is a traversal | Use to_vector
  site.base.ports = pl::get(lensOf<"users[*].age">, site);
#else
  site.base.ports = pl::to_vector(lensOf<"users[*].age">, site);
#endif

#ifdef SET_ON_GETTER  // cannot write | Use preview
  site |= pl::set(pl::getter(&Site::open), true);
#else
  site |= pl::set(pl::lens(&Site::open), true);
#endif

#ifdef FLOAT_TO_INTEGER  // does not fit the focus | double
  site |= pl::set(lensOf<"burst.maybe'quota">, 1.5);
#else
  site |= pl::set(lensOf<"burst.share">, 1.5);
#endif

#ifdef TEXT_TO_BOOL  // nothing but bool
  site = pl::set(lensOf<"open">, "false", site);
#else
  site = pl::set(lensOf<"open">, false, site);
#endif

#ifdef INTEGER_TO_BOOL  // nothing but bool
  site |= pl::set(lensOf<"flags">, {1, 0});
#else
  site |= pl::set(lensOf<"flags">, {true, false});
#endif

#ifdef INTEGER_TO_ENUM  // does not become an enum | Role
  site |= pl::set(lensOf<"users[*].role">, 1);
#else
  site |= pl::set(lensOf<"users[*].role">, Role::member);
#endif

#ifdef NARROWING_RESULT  // does not fit the focus
  site |= pl::over(lensOf<"counts[*]">, [](int n) { return n * 1.5; });
#else
  site |= pl::over(lensOf<"counts[*]">, [](int n) { return n * 3 / 2; });
#endif

#ifdef EDITS_A_COPY  // take a mutable reference
  site |= pl::over(lensOf<"users[*]">, [](auto user) { ++user.age; });
#else
  site |= pl::over(lensOf<"users[*]">, [](auto& user) { ++user.age; });
#endif

#ifdef WRONG_FUNCTION  // cannot be called with the focus
  pl::for_each(lensOf<"users[*]">, [](User& /*user*/) {}, site);
#else
  pl::for_each(lensOf<"users[*]">, [](const User& /*user*/) {}, site);
#endif

#ifdef MOVED_POSITIONS  // picks by position
  site |= pl::clear(pl::together(lensOf<"users[0]">, lensOf<"users[1]">));
#else
  site |= pl::clear(pl::together(lensOf<"users[0]">, lensOf<"users[1]">) | lensOf<"name">);
#endif

#ifdef DANGLING_VIEW  // would outlive
  label |= pl::set(lensOf<"text">, "a");
#else
  label = pl::set(lensOf<"text">, "a", label);
#endif

#ifdef BASE_CLASS  // with a base class | lens(&S::member)
  number = pl::get(lensOf<"rank">, Derived{});
#else
  number = pl::get(pl::lens(&Derived::rank), Derived{});
#endif

#ifdef C_ARRAY  // with a C array | std::array
  number = pl::get(lensOf<"size">, WithArray{});
#else
  number = pl::get(pl::lens(&WithArray::size), WithArray{});
#endif

#ifdef NOT_AGGREGATE  // not an aggregate | lens_of
  number = pl::get(lensOf<"value">, Constructed(1));
#else
  number = pl::get(pl::lens(&Constructed::value), Constructed(1));
#endif
}
