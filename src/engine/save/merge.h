#pragma once

#include "engine/save/saved_format.h"

namespace kiln {

/// Each value by its key's rule; all must have passed their checks. Where a rule cannot tell two apart,
/// `incoming` wins. Of two numbers whose key declares nothing, the higher does.
SavedValues mergeValues(const SavedFormat& format, const SavedValues& held, const SavedValues& incoming);

} // namespace kiln
