#pragma once

#include <protolens/wire.hpp>

#include "wire/messages.hpp"

// The tests share this codec, which codecs.cpp compiles.

extern template struct protolens::Codec<test::Tree>;
