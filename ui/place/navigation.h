#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// Walks the record without changing it.
class Navigation : public Feature {
    Q_OBJECT

public:
    explicit Navigation(const WindowParts& parts);

private:
    void addStep(const char* text, Qt::Key key, const std::function<NodeId()>& target);
};

} // namespace wuzi
