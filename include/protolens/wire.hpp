#pragma once

// Protobuf's binary format.

#include <protolens/message.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>
