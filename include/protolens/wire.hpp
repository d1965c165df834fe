#pragma once

// Protobuf's binary format, and optics on its bytes.

#include <protolens/message.hpp>
#include <protolens/wire/any.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/delimited.hpp>
#include <protolens/wire/encode.hpp>
#include <protolens/wire/unknown_values.hpp>
#include <protolens/wire/view/runner.hpp>
#include <protolens/wire/view/sources.hpp>
