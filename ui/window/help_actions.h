#pragma once

#include "ui/dialogs/help_dialog.h"
#include "ui/window/feature.h"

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
