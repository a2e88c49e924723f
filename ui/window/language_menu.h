#pragma once

#include "core/game/language.h"
#include "ui/window/feature.h"

namespace wuzi {

class LanguageMenu : public Feature {
    Q_OBJECT

public:
    static constexpr const char* settingKey = "language";

    LanguageMenu(const WindowParts& parts, Language& language);
};

} // namespace wuzi
