#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// The window's colours: the system's, light or dark.
class ColourScheme : public Feature {
    Q_OBJECT

public:
    explicit ColourScheme(Shell& shell);
};

} // namespace wuzi
