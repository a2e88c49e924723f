#pragma once

#include "core/study/hint.h"

#include <QCoreApplication>

namespace wuzi {

/// The three steps of a hint, in words.
class HintWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::HintWording)

public:
    static QString idea(const Hint& hint);
    static QString stones(const Hint& hint);
    static QString move(const Hint& hint);

private:
    static QString lost(const Hint& hint);
};

} // namespace wuzi
