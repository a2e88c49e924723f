#pragma once

#include "ui/window/feature.h"

namespace wuzi {

class ClipboardActions : public Feature {
    Q_OBJECT

public:
    explicit ClipboardActions(const WindowParts& parts);

private:
    void copyPosition();
    void pastePosition();
};

} // namespace wuzi
