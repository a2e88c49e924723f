#pragma once

#include "ui/place/command.h"

namespace wuzi {

/// What else people call a command, or come to it for. The list of commands finds it by these too.
class CommandWords {
    Q_DECLARE_TR_FUNCTIONS(wuzi::CommandWords)

public:
    /// In the present language, and in English.
    static QStringList of(Command command);
};

} // namespace wuzi
