// What a message of standard types needs for reflection, with nothing of protolens.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/hana/basic_tuple.hpp>
#include <boost/pfr/core.hpp>
