#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// The light theme or the dark one: by choice, or as the system was at the start.
class ColourScheme : public Feature {
    Q_OBJECT

public:
    explicit ColourScheme(Shell& shell);
    ~ColourScheme() override;
    Q_DISABLE_COPY_MOVE(ColourScheme)

private:
    void apply();

    QPalette m_systemPalette;
    /// This window's. The setting may since have been changed by another.
    QString m_scheme;
};

} // namespace wuzi
