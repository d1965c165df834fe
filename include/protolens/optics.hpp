#pragma once

// Optics on any aggregate. Nothing here knows of protobuf.

#include <protolens/support/requirements.hpp>

#include <protolens/optics/alternatives.hpp>
#include <protolens/optics/any_optic.hpp>
#include <protolens/optics/append.hpp>
#include <protolens/optics/case.hpp>
#include <protolens/optics/composed.hpp>
#include <protolens/optics/computed.hpp>
#include <protolens/optics/each.hpp>
#include <protolens/optics/edit.hpp>
#include <protolens/optics/everywhere.hpp>
#include <protolens/optics/filtered.hpp>
#include <protolens/optics/folds.hpp>
#include <protolens/optics/get.hpp>
#include <protolens/optics/keys.hpp>
#include <protolens/optics/kind.hpp>
#include <protolens/optics/laws.hpp>
#include <protolens/optics/lens_of.hpp>
#include <protolens/optics/optional_ref.hpp>
#include <protolens/optics/optionals.hpp>
#include <protolens/optics/over.hpp>
#include <protolens/optics/remove.hpp>
#include <protolens/optics/review.hpp>
#include <protolens/optics/set.hpp>
#include <protolens/optics/shape.hpp>
#include <protolens/optics/together.hpp>
