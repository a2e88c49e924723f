#pragma once

#include "core/text/language.h"
#include "ui/place/feature.h"

namespace wuzi {

class LanguageMenu : public Feature {
    Q_OBJECT

public:
    static constexpr const char* settingKey = "language";

    LanguageMenu(Shell& shell, Language& language);
};

} // namespace wuzi
