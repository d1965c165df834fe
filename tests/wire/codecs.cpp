#include "wire/codecs.hpp"

template struct protolens::Codec<test::Tree>;
