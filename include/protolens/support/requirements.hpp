#pragma once

// Refuses a standard or a Boost that is too old, with one error. A compiler carries on after
// `#error`, into hundreds of others, but it stops at a missing file. So that file's name is the
// message.

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#include "protolens needs C++20 or later: compile with -std=c++20"
#endif

// By a header that is new in 1.84, since PFR and Hana on their own have no <boost/version.hpp>.
#if !__has_include(<boost/pfr/core_name.hpp>) || !__has_include(<boost/hana/basic_tuple.hpp>)
#include "protolens needs PFR and Hana from Boost 1.84 or later on the include path"
#endif
