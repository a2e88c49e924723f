#pragma once

#include "ui/place/feature.h"
#include "ui/window/help_dialog.h"

namespace wuzi {

class HelpActions : public Feature {
    Q_OBJECT

public:
    explicit HelpActions(const WindowParts& parts);

private:
    HelpPage keysPage() const;
    void showAbout();
};

} // namespace wuzi
