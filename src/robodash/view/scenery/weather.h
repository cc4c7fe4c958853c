#pragma once

#include "robodash/view/art.h"

namespace robodash {

/// What drifts in the zone's air: embers, chaff, petals, rain or snow. `center` is the camera's, from the
/// start of the run.
void drawWeather(kiln::SpriteBatch& batch, const Art& art, const kiln::Rect& view, glm::dvec2 center,
                 float seconds);

} // namespace robodash
